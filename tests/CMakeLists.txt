find_package(GTest REQUIRED)
add_executable(md3lab-tests)
md3lab_sources(md3lab-tests <gtest/gtest.h> <gmock/gmock.h>)
target_link_libraries(md3lab-tests PRIVATE renderer PkgConfig::zip GTest::gmock_main)
target_compile_definitions(md3lab-tests PRIVATE MD3LAB_SOURCE="${PROJECT_SOURCE_DIR}")
# The work is done in the library; optimising the tests themselves only slows the build.
target_compile_options(md3lab-tests PRIVATE -O0)
