#include <shobjidl.h>
#include <wrl/client.h>

#include "md3/core/error.h"
#include "md3/files/file_dialog.h"

namespace md3 {
namespace {

using Microsoft::WRL::ComPtr;

struct ComSession {
    bool has_started = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));

    ComSession() = default;
    ComSession(const ComSession&) = delete;
    ComSession& operator=(const ComSession&) = delete;
    ~ComSession() {
        if (has_started) CoUninitialize();
    }
};

void set_kinds(IFileDialog& shown, const FileDialog& dialog) {
    if (dialog.extensions.empty()) return;
    const fs::path patterns = disk_path("*." + join(dialog.extensions, ";*."));
    const fs::path title =
        disk_path(dialog.extensions.size() > 4 ? "All that md3lab reads" : join(dialog.extensions, ", "));
    const std::array kinds{COMDLG_FILTERSPEC{title.c_str(), patterns.c_str()}, COMDLG_FILTERSPEC{L"All files", L"*.*"}};
    const bool saves = dialog.kind == FileDialog::Kind::save;
    shown.SetFileTypes(saves ? 1 : 2, kinds.data());
    if (saves) shown.SetDefaultExtension(disk_path(dialog.extensions[0]).c_str());
}

}  // namespace

bool has_file_dialogs() {
    return true;
}

std::optional<fs::path> run_file_dialog(const FileDialog& dialog) {
    const ComSession session;
    ComPtr<IFileDialog> shown;
    const CLSID& kind = dialog.kind == FileDialog::Kind::save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog;
    if (FAILED(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&shown))))
        fail("Windows did not open its file dialog");
    FILEOPENDIALOGOPTIONS options = 0;
    shown->GetOptions(&options);
    shown->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                      (dialog.kind == FileDialog::Kind::folder ? DWORD{FOS_PICKFOLDERS} : 0));
    shown->SetTitle(disk_path(dialog.title).c_str());
    shown->SetFileName(disk_path(dialog.name).c_str());
    set_kinds(*shown.Get(), dialog);
    ComPtr<IShellItem> item;
    if (!dialog.folder.empty() &&
        SUCCEEDED(SHCreateItemFromParsingName(dialog.folder.c_str(), nullptr, IID_PPV_ARGS(&item))))
        shown->SetFolder(item.Get());
    wchar_t* name = nullptr;
    if (FAILED(shown->Show(GetActiveWindow())) || FAILED(shown->GetResult(item.ReleaseAndGetAddressOf())) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name)))
        return std::nullopt;
    const std::unique_ptr<wchar_t, void (*)(void*)> owner(name, CoTaskMemFree);
    return tidy_path(name);
}

}  // namespace md3
