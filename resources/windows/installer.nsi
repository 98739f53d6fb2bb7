; Installs ShuffleScope for one user, with no administrator's rights. `build` defines VERSION, ICON and FILES.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name ShuffleScope
; The user does not choose the folder, so the uninstaller never meets a folder of the user's own.
InstallDir "$LOCALAPPDATA\Programs\ShuffleScope"

!include MUI2.nsh
!include FileFunc.nsh
!define WINDOW "$INSTDIR\shufflescope-window.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ShuffleScope"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString IS_OPEN ${LANG_ENGLISH} "ShuffleScope is open. Close it, and then try again."
LangString IS_OPEN ${LANG_SIMPCHINESE} "ShuffleScope 正在运行。请先关闭它，然后重试。"
LangString WORK_FILE ${LANG_ENGLISH} "ShuffleScope work file"
LangString WORK_FILE ${LANG_SIMPCHINESE} "ShuffleScope 作业文件"

; Removes an installed copy, and leaves whatever the user has put beside it. Drafts and preferences
; are in the user's AppData, and stay too.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ${Do} ; Windows does not remove a library that is in use.
            ClearErrors
            Delete "$INSTDIR\Qt6Core.dll"
            ${IfNot} ${Errors}
                ${Break}
            ${EndIf}
            MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IS_OPEN)" /SD IDCANCEL IDRETRY +2
            Abort
        ${Loop}
    ${EndIf}
    FindFirst $0 $1 "$INSTDIR\bridge-*"
    ${IfThen} $1 != "" ${|} RMDir /r "$INSTDIR\$1" ${|}
    FindClose $0
    !include "${FILES}/../removal.nsh" ; It has a line for each file and folder that is installed.
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS" ; The shortcut starts there, so that is where work is first saved.
    CreateShortcut "$SMPROGRAMS\ShuffleScope.lnk" "${WINDOW}"
    WriteRegStr HKCU "Software\Classes\.shuffle" "" "ShuffleScope.Work"
    WriteRegStr HKCU "Software\Classes\ShuffleScope.Work" "" "$(WORK_FILE)"
    WriteRegStr HKCU "Software\Classes\ShuffleScope.Work\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "Software\Classes\ShuffleScope.Work\shell\open\command" "" '"${WINDOW}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName ShuffleScope
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\ShuffleScope.lnk"
    DeleteRegKey HKCU "Software\Classes\.shuffle"
    DeleteRegKey HKCU "Software\Classes\ShuffleScope.Work"
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}
    System::Call 'userenv::DeleteAppContainerProfile(w "ShuffleScope.Worker")'
SectionEnd
