#pragma once

/// Declares the function `name`, of that function type, in the present namespace, and gives its address. With it a
/// table takes in a function from another file by one line, and no header has to list them all again.
// NOLINTBEGIN(bugprone-macro-parentheses): both are parts of a declaration.
#define MD3LAB_EXTERN(Type, name) \
    [] {                          \
        Type name;                \
        return &name;             \
    }()
// NOLINTEND(bugprone-macro-parentheses)
