; The installer, for one user. It never touches the players' data, which is in another folder.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinMessages.nsh

!define NAME "Switch Solitaire"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SwitchSolitaire"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See the licences folder"

!define MUI_ICON "${WORK}/icon.ico"
!define MUI_UNICON "${WORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/banner.bmp"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_PAGE_HEADER_TEXT "Install ${NAME}"
!define MUI_PAGE_HEADER_SUBTEXT "Solitaire for people who play with one or two switches."
!define MUI_COMPONENTSPAGE_TEXT_TOP "Players, settings and saved games from an earlier version are kept. Tick the last box for a player who cannot start the game alone."
!define MUI_COMPONENTSPAGE_TEXT_COMPLIST "Choose:"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "Plug in the switch and start the game. If it does not answer to the switch, press the switch twice."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Players, settings and saved games are kept, in $LOCALAPPDATA\switch-solitaire."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A game that starts with Windows is usually running. Closing its window makes it save and end.
!macro CloseGame
  StrCpy $1 0
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\${PYTHON_DLL}"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\${PYTHON_DLL}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ; A folder's window can have the same title, so the window's class is given too.
    FindWindow $0 "pygame" "${NAME}"
    ${If} $0 P<> 0
      SendMessage $0 ${WM_CLOSE} 0 0 /TIMEOUT=1000
    ${EndIf}
    Sleep 500
    IntOp $1 $1 + 1
    ${If} $1 > 40
      StrCpy $1 0
      ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is still running. Close it, and then choose Retry." /SD IDCANCEL IDRETRY`
        Abort "${NAME} is still running, so nothing has been changed."
      ${EndIf}
    ${EndIf}
  ${Loop}
!macroend

; The chosen folder may hold other things, so only what was put there is removed.
!macro RemoveGame
  ${If} ${FileExists} "${PROGRAM}"
  ${OrIf} ${FileExists} "$INSTDIR\runtime\Lib\site-packages\games\cli.py"
    RMDir /r "$INSTDIR\runtime"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\switch-solitaire.exe"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$SMSTARTUP\${NAME}.lnk"
!macroend

Section "The game, with voice commands"
  SectionIn RO
  !insertmacro CloseGame
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  File /r "${WORK}/files/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" Publisher "${NAME}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section "A shortcut on the desktop"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${PROGRAM}"
SectionEnd

Section /o "Start with Windows, in full screen" AUTOSTART
  CreateDirectory "$SMSTARTUP"
  CreateShortcut "$SMSTARTUP\${NAME}.lnk" "${PROGRAM}" "--full-screen"
SectionEnd

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AUTOSTART" $1
  ${IfNot} ${Errors}
  ${OrIf} ${FileExists} "$SMSTARTUP\${NAME}.lnk"
    !insertmacro SelectSection ${AUTOSTART}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro CloseGame
  !insertmacro RemoveGame
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
