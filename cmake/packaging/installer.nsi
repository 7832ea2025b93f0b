; For one user, so that it asks for no administrator. package.sh defines what is in ${...}.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

Name "md3lab"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\md3lab"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\md3lab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "md3lab"
VIAddVersionKey FileDescription "md3lab's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The md3lab project, under the MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\md3lab.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A type that another program has already keeps it, and gets md3lab under "Open with".
!macro AddType extension title
    WriteRegStr HKCU "Software\Classes\md3lab.${extension}" "" "${title}"
    WriteRegStr HKCU "Software\Classes\md3lab.${extension}\DefaultIcon" "" "$INSTDIR\md3lab.exe,0"
    WriteRegStr HKCU "Software\Classes\md3lab.${extension}\shell\open\command" "" '"$INSTDIR\md3lab.exe" "%1"'
    WriteRegStr HKCU "Software\Classes\.${extension}\OpenWithProgids" "md3lab.${extension}" ""
    ReadRegStr $0 HKCR ".${extension}" ""
    StrCmp $0 "" 0 +2
    WriteRegStr HKCU "Software\Classes\.${extension}" "" "md3lab.${extension}"
!macroend

!macro RemoveType extension title
    DeleteRegKey HKCU "Software\Classes\md3lab.${extension}"
    DeleteRegValue HKCU "Software\Classes\.${extension}\OpenWithProgids" "md3lab.${extension}"
    ReadRegStr $0 HKCU "Software\Classes\.${extension}" ""
    StrCmp $0 "md3lab.${extension}" 0 +2
    DeleteRegValue HKCU "Software\Classes\.${extension}" ""
!macroend

!macro ForEachType action
    !insertmacro ${action} md3 "Quake 3 model"
    !insertmacro ${action} pk3 "Quake 3 pack"
    !insertmacro ${action} rig "md3lab rig"
    !insertmacro ${action} recipe "md3lab import recipe"
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\md3lab.lnk" "$INSTDIR\md3lab.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName "md3lab"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\md3lab.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    !insertmacro ForEachType AddType
SectionEnd

; File by file, so that whatever a user has saved there stays.
Section Uninstall
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\md3lab.lnk"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro ForEachType RemoveType
SectionEnd
