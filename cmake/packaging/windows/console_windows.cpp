// md3lab.com, which a shell finds before md3lab.exe. That one has no console, so that a double click opens none; but a
// shell neither waits for such a program nor takes its status. This one starts it, and does both.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    constexpr DWORD failed = 2;
    std::array<wchar_t, 32768> program{};
    const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
    std::wcscpy(&program[length - 3], L"exe");

    // Whatever ends this program ends that one too.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags =
                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK}};
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));

    STARTUPINFOW start{.cb = sizeof(start),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process{};
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    DWORD status = failed;
    if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &process) != 0) {
        AssignProcessToJobObject(job, process.hProcess);
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        std::fputs("md3lab: md3lab.exe must lie beside md3lab.com\n", stderr);
    }
    SetConsoleOutputCP(code_page);
    return static_cast<int>(status);
}
