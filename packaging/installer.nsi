; The installer, for one user. build-windows defines FOLDER, OUTPUT, ICON and VERSION.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "pathviz"
OutFile "${OUTPUT}"
BrandingText "pathviz ${VERSION}"

; There is no choice of folder, so nobody's own _internal or licences can be in it.
!define HOME "$LOCALAPPDATA\Programs\pathviz"
!define WINDOW "$INSTDIR\pathviz-window.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\pathviz"

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE French

LangString RUNNING ${LANG_ENGLISH} "pathviz is running. Close it, then try again."
LangString RUNNING ${LANG_POLISH} "Program pathviz jest uruchomiony. Zamknij go i spróbuj ponownie."
LangString RUNNING ${LANG_FRENCH} "pathviz est en cours d'exécution. Fermez-le, puis réessayez."

; A running program cannot be opened for writing. Going on would leave half of it.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed: a file that the user saved beside the programs stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed pathviz-window.exe
  !insertmacro WaitUntilClosed pathviz.exe
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\pathviz.exe"
  Delete "${WINDOW}"
!macroend

Section
  StrCpy $INSTDIR "${HOME}"
  !insertmacro RemoveProgram  ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS"  ; where the program starts, and so where it offers to save
  CreateShortcut "$SMPROGRAMS\pathviz.lnk" "${WINDOW}"

  WriteRegStr HKCU "${ENTRY}" DisplayName "pathviz"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  StrCpy $INSTDIR "${HOME}"  ; wherever the uninstaller has been copied to
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\pathviz.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
