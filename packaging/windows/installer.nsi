; The build defines VERSION, PROGRAM, ICON and OUTPUT. Campaigns and tables live in the data folder,
; which nothing here touches.
Target amd64-unicode
!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Refscreen"
!define KIND "Refscreen.Campaign"
!define WINDOW "$INSTDIR\program\Refscreen.exe"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"

Name Refscreen
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Refscreen"
RequestExecutionLevel user
SetCompressor /SOLID lzma
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Refscreen
VIAddVersionKey FileDescription "Refscreen installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program holds its Python, and would be left with half its files.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "$INSTDIR\program\python312.dll"
  IfErrors 0 free
  MessageBox MB_RETRYCANCEL "Close Refscreen first." /SD IDCANCEL IDRETRY retry
  Abort
  free:
  RMDir /r "$INSTDIR\program"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR\program"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Refscreen.lnk" "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" DisplayName Refscreen
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "Software\Classes\.refscreen" "" "${KIND}"
  WriteRegStr HKCU "Software\Classes\${KIND}" "" "Refscreen campaign"
  WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"${WINDOW}" "%1"'
  ; Tells Explorer that the associations have changed.
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Refscreen.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
  DeleteRegKey HKCU "Software\Classes\.refscreen"
  DeleteRegKey HKCU "Software\Classes\${KIND}"
SectionEnd
