; Installs for one user, with no administrator. windows.py writes details.nsh and the pictures beside this.
; It puts only three things in the chosen folder: the program, _internal and the uninstaller.

; NSIS for Windows comes with 32-bit stubs alone. Debian's also has these, which need no 32-bit Wine.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
; Most of the game is pictures and sound, which nothing slower would make much smaller.
SetCompressor zlib
; The files' dates would make two builds differ.
SetDateSave off
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include MUI2.nsh
!include LogicLib.nsh
!include details.nsh

!define PROGRAM "${COMMAND}.exe"
!define UNINSTALLER "uninstall-${COMMAND}.exe"
!define IN_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\${COMMAND}"

Name "${NAME}" "${LABEL}"
BrandingText "${LABEL} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${COMMAND}"
InstallDirRegKey HKCU "${IN_APPS}" InstallLocation

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(FilesStay)"

!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; It speaks the language of Windows, or else the first of these.
!insertmacro Languages

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\${PROGRAM}"
        ClearErrors
        FileOpen $0 "${FOLDER}\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only an older version's own uninstaller knows which files are that version's.
!macro RemoveOlder FOLDER
    ${If} ${FileExists} "${FOLDER}\${UNINSTALLER}"
        !insertmacro WaitUntilClosed "${FOLDER}"
        ; With _?= it runs where it lies, so that it can be waited for. It then cannot remove itself.
        ExecWait '"${FOLDER}\${UNINSTALLER}" /S _?=${FOLDER}'
        Delete "${FOLDER}\${UNINSTALLER}"
        RMDir "${FOLDER}"
    ${EndIf}
!macroend

Function CheckFolder
    ; Where something else has one of our names, such as another edition's _internal, go one folder deeper.
    ${DoUntil} ${FileExists} "$INSTDIR\${UNINSTALLER}"
        ${IfNot} ${FileExists} "$INSTDIR\_internal"
        ${AndIfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
            ${Break}
        ${EndIf}
        StrCpy $INSTDIR "$INSTDIR\${COMMAND}"
    ${Loop}
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONEXCLAMATION "$(CannotWrite)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

Section
    ; A silent install shows no page.
    Call CheckFolder
    ReadRegStr $1 HKCU "${IN_APPS}" InstallLocation
    ${If} $1 != ""
        !insertmacro RemoveOlder $1
    ${EndIf}
    !insertmacro RemoveOlder $INSTDIR

    ; First, so that an install which is cut short can be removed, or installed over.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${IN_APPS}" DisplayName "${NAME}"
    WriteRegStr HKCU "${IN_APPS}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${IN_APPS}" DisplayIcon "$INSTDIR\${PROGRAM}"
    WriteRegStr HKCU "${IN_APPS}" Publisher "${DEVELOPER}"
    WriteRegStr HKCU "${IN_APPS}" URLInfoAbout "${HOMEPAGE}"
    WriteRegStr HKCU "${IN_APPS}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${IN_APPS}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${IN_APPS}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${IN_APPS}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${IN_APPS}" NoModify 1
    WriteRegDWORD HKCU "${IN_APPS}" NoRepair 1

    !insertmacro AddFiles
    SetOutPath "$INSTDIR"
    CreateShortcut "$SMPROGRAMS\${SHORTCUT}.lnk" "$INSTDIR\${PROGRAM}"
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !insertmacro RemoveFiles
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${SHORTCUT}.lnk"
    DeleteRegKey HKCU "${IN_APPS}"
SectionEnd
