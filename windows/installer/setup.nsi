; The installer and the uninstaller. build_installer.py defines NAME, VERSION, CONTENTS, ART,
; KILOBYTES, PYTHON_DLL and OUT.
;
; Everything goes into one folder of ours inside the place that the user chose, so that place may
; hold anything. A new version is unpacked and tried beside the old one, and then the two swap.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define PROGRAM "$INSTDIR\publisher.program"
!define NEW "${PROGRAM}.new"
!define OLD "${PROGRAM}.old"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define PRIVATE "$LOCALAPPDATA\${NAME}" ; the app's log, and its records of running
!define START "-I -m publisher.app"

!include MUI2.nsh
!include WinVer.nsh
!include steps.nsh

Var Installed ; the place of the version that is there already, if any
Var MadePlace ; 1 if the place did not exist before, so that uninstalling may remove it

!define MUI_ICON "${CONTENTS}/publisher.ico"
!define MUI_UNICON "${CONTENTS}/publisher.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}"
!define MUI_WELCOMEPAGE_TITLE "Install ${NAME}"
!define MUI_WELCOMEPAGE_TEXT "Make puzzle books, worksheets and newspaper columns.$\n$\n\
    This installs version ${VERSION} for you alone. It needs no administrator and no internet.$\n$\n\
    If you have an earlier version, this one takes its place. Your projects stay as they are."
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfInstalled
!define MUI_DIRECTORYPAGE_TEXT_TOP "The program goes in this folder, which suits most people.$\n$\n\
    Your projects are kept apart from it, in Documents."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. It opens in your browser, \
    and keeps your projects in Documents."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open ${NAME} now"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenApp
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your projects, and any other files \
    of your own, stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Function .onInit
    ${IfNot} ${AtLeastWin10}
        !insertmacro Fail ${FAILED} "${NAME} needs Windows 10 or later."
    ${EndIf}
    !insertmacro RunAlone
    ReadRegStr $Installed HKCU "${ENTRY}" InstallLocation
    ${If} $Installed != ""
    ${AndIf} ${FileExists} "$Installed\publisher.program*"
        StrCpy $INSTDIR $Installed
        ReadRegDWORD $MadePlace HKCU "${ENTRY}" MadePlace
    ${EndIf}
FunctionEnd

Function SkipIfInstalled
    ${If} $MadePlace != ""
        Abort
    ${EndIf}
FunctionEnd

Section
    AddSize ${KILOBYTES} ; NSIS does not count the files of a function
    !insertmacro WaitForQuit "${PROGRAM}"
    Call ClearUp
    Call Unpack
    !insertmacro WaitForQuit "${PROGRAM}" ; it may have been started meanwhile
    Call Swap
    Call Register
    Call ClearUp
SectionEnd

Function .onInstFailed
    Call ClearUp
    ${If} $MadePlace = 1
        RMDir $INSTDIR
    ${EndIf}
FunctionEnd

; Leaves one version in place, even after an installer that was cut short at any point.
Function ClearUp
    SetOutPath $TEMP ; Windows cannot remove the working folder
    !insertmacro RemoveInstalled "${NEW}"
    ${If} ${FileExists} "${OLD}\*"
        ${If} ${FileExists} "${PROGRAM}\*"
            DetailPrint "Removing the earlier version"
            !insertmacro RemoveInstalled "${OLD}"
            ${If} ${FileExists} "${OLD}\*"
            ${AndIfNot} ${FileExists} "${OLD}\${LIST}"
                !insertmacro Python "${PROGRAM}" own_files.py '"${OLD}" "${PROGRAM}"'
            ${EndIf}
        ${Else}
            Rename "${OLD}" "${PROGRAM}"
        ${EndIf}
    ${EndIf}
FunctionEnd

Function Unpack
    ${If} $MadePlace == ""
        StrCpy $MadePlace 1
        ${IfThen} ${FileExists} "$INSTDIR\*" ${|} StrCpy $MadePlace 0 ${|}
    ${EndIf}
    DetailPrint "Copying the program and its fonts"
    SetDetailsPrint listonly
    ClearErrors
    SetOutPath "${NEW}"
    File "${CONTENTS}/${LIST}" ; first, so that half a copy can be removed
    File /r /x "${LIST}" "${CONTENTS}/*"
    WriteUninstaller "${NEW}\Uninstall.exe"
    SetOutPath $TEMP
    SetDetailsPrint both
    ${If} ${Errors}
        !insertmacro Fail ${FAILED} "The files could not be copied to $INSTDIR.$\n$\n\
            Check that the disk has room and that you may save files there. Nothing has been changed."
    ${EndIf}
    DetailPrint "Checking that the program runs"
    !insertmacro Python "${NEW}" check.py ""
    ${If} $0 != 0
        !insertmacro Fail ${FAILED} "The program did not run on this computer. \
            An antivirus program may have blocked it. Nothing has been changed.$\n$\n\
            Show details has the cause."
    ${EndIf}
FunctionEnd

Function Swap
    ClearErrors
    ${If} ${FileExists} "${PROGRAM}\*"
        !insertmacro RenamePatiently "${PROGRAM}" "${OLD}"
    ${EndIf}
    ${IfNot} ${Errors}
        !insertmacro RenamePatiently "${NEW}" "${PROGRAM}"
        ${IfNot} ${Errors}
            Return
        ${EndIf}
    ${EndIf}
    !insertmacro Fail ${FAILED} "Another program is using a file or a folder in $INSTDIR.$\n$\n\
        Close that program, or restart the computer, and install again. Nothing has been changed."
FunctionEnd

Function Register
    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}\publisher.ico"
    WriteRegStr HKCU "${ENTRY}" Publisher "The ${NAME} developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${PROGRAM}\Uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${PROGRAM}\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    WriteRegDWORD HKCU "${ENTRY}" MadePlace $MadePlace

    CreateDirectory $SMPROGRAMS
    SetOutPath $PROFILE ; the shortcut's working folder, which a browser may inherit and hold
    CreateShortcut "${SHORTCUT}" "${PROGRAM}\pythonw.exe" "${START}" "${PROGRAM}\publisher.ico" 0 \
        SW_SHOWNORMAL "" "Make puzzle books, worksheets and newspaper columns"

    ${If} $Installed != ""
    ${AndIf} $Installed != $INSTDIR ; its folder was deleted without the uninstaller
        !insertmacro ChangePath "${PROGRAM}" remove "$Installed\publisher.program"
    ${EndIf}
    !insertmacro ChangePath "${PROGRAM}" add "${PROGRAM}"
    ${If} $0 != 0
        MessageBox MB_ICONINFORMATION "${NAME} is installed, but the publisher command could not \
            be added to your PATH. It is in ${PROGRAM}\command." /SD IDOK
    ${EndIf}
FunctionEnd

Function OpenApp
    SetOutPath $PROFILE
    Exec '"${PROGRAM}\pythonw.exe" ${START}'
FunctionEnd

Function un.onInit
    !insertmacro RunAlone
    GetFullPathName $INSTDIR "$INSTDIR\.." ; the uninstaller is inside our folder
FunctionEnd

Section Uninstall
    !insertmacro WaitForQuit "${PROGRAM}"
    SetOutPath $TEMP
    !insertmacro ChangePath "${PROGRAM}" remove "${PROGRAM}"
    DetailPrint "Removing the program"
    !insertmacro RemoveInstalled "${NEW}"
    !insertmacro RemoveInstalled "${OLD}"
    !insertmacro RemoveInstalled "${PROGRAM}"
    ${If} ${FileExists} "${PROGRAM}\${LIST}"
        !insertmacro Fail ${FAILED} "Another program is using a file in ${PROGRAM}.$\n$\n\
            Close that program, or restart the computer, and uninstall again."
    ${EndIf}
    ReadRegDWORD $MadePlace HKCU "${ENTRY}" MadePlace
    ${If} $MadePlace = 1
        RMDir $INSTDIR ; only if it is empty
    ${EndIf}
    Delete "${PRIVATE}\app.log"
    Delete "${PRIVATE}\app.old.log"
    Delete "${PRIVATE}\running\*.json"
    Delete "${PRIVATE}\running\*.lock"
    RMDir "${PRIVATE}\running"
    Delete "${PRIVATE}\Cache\verified\*.keys"
    RMDir "${PRIVATE}\Cache\verified"
    RMDir "${PRIVATE}\Cache"
    RMDir "${PRIVATE}"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
