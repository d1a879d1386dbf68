; The steps that the installer and the uninstaller share. They use $0 to $3.

!include LogicLib.nsh
!include TextFunc.nsh
!include WinMessages.nsh

!define LIST "installed.txt" ; see list_files in contents.py
!define FAILED 2 ; exit statuses
!define BUSY 3

!macro Fail STATUS MESSAGE
    MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
    SetErrorLevel ${STATUS}
    Abort
!macroend

!macro RunAlone
    System::Call 'kernel32::CreateMutexW(p 0, i 0, w "${NAME} Setup") p .r0 ?e'
    Pop $0
    ${If} $0 = 183 ; ERROR_ALREADY_EXISTS
        !insertmacro Fail ${BUSY} "${NAME} is being installed or removed in another window."
    ${EndIf}
!macroend

; The app is closed only if the user agrees, since only its page knows of an edit not yet saved.
; Windows lets nobody write to a library that a process has loaded.
!macro WaitForQuit FOLDER
    ${Do}
        StrCpy $0 "${FOLDER}\${PYTHON_DLL}"
        System::Call 'kernel32::CreateFileW(w r0, i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r1 ?e'
        Pop $0
        ${If} $1 P<> -1
            System::Call 'kernel32::CloseHandle(p r1)'
            ${Break}
        ${ElseIf} $0 <> 32 ; ERROR_SHARING_VIOLATION
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION \
                "${NAME} is running, and must be closed first.$\n$\n\
                If you are editing a project, check that its page says Saved. \
                Then choose OK to close the app.$\n$\n\
                A build is never stopped. If this message comes back, let the build finish, \
                in the app or in a terminal." /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${BUSY}
            Abort "Nothing has been changed."
        ${EndIf}
        ExecWait '"${FOLDER}\pythonw.exe" ${START} --quit'
    ${Loop}
!macroend

; Runs one of the scripts beside this file with the Python in FOLDER. Its status is left in $0.
!macro Python FOLDER SCRIPT ARGUMENTS
    nsExec::ExecToLog '"${FOLDER}\python.exe" -I "${FOLDER}\setup\${SCRIPT}" ${ARGUMENTS}'
    Pop $0
!macroend

; Python edits the PATH, since NSIS would cut it off at 1,024 characters.
!macro ChangePath FOLDER ACTION OWNER
    !insertmacro Python "${FOLDER}" search_path.py '${ACTION} "${OWNER}\command"'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; An antivirus program holds new files open for a moment. Failure leaves the error flag set.
!macro RenamePatiently FROM TO
    ${For} $0 1 20
        ClearErrors
        Rename "${FROM}" "${TO}"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        Sleep 500
        SetErrors
    ${Next}
!macroend

; Deletes the files that FOLDER's own list names, and the folders that this leaves empty. If a
; file is in use, the list and the uninstaller stay, for another try.
!macro RemoveInstalled FOLDER
    SetDetailsPrint none
    ClearErrors
    FileOpen $0 "${FOLDER}\${LIST}" r
    ${IfNot} ${Errors}
        StrCpy $3 "all gone"
        ${Do}
            ClearErrors
            FileReadUTF16LE $0 $1
            ${IfThen} ${Errors} ${|} ${Break} ${|}
            ${TrimNewLines} $1 $1
            StrCpy $2 $1 "" -1
            ClearErrors
            ${If} $2 == "\"
                Delete "${FOLDER}\$1__pycache__\*.cpython-3*.pyc*"
                RMDir "${FOLDER}\$1__pycache__"
                RMDir "${FOLDER}\$1"
            ${Else}
                Delete "${FOLDER}\$1"
                ${IfThen} ${Errors} ${|} StrCpy $3 "some left" ${|}
            ${EndIf}
        ${Loop}
        FileClose $0
        ${If} $3 == "all gone"
            Delete "${FOLDER}\Uninstall.exe"
            Delete "${FOLDER}\${LIST}"
            RMDir "${FOLDER}"
        ${EndIf}
    ${EndIf}
    SetDetailsPrint both
!macroend
