; Installs for the current user, so no administrator is needed. Games, classes and settings live in
; other folders, which nothing here touches.
; It is given VERSION, FOLDER (what to install), REMOVAL (commands that remove it) and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "Vimanam"
BrandingText "Vimanam ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Vimanam"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Vimanam"
VIAddVersionKey FileDescription "Installs Vimanam"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Vimanam developers, under the MIT licence"

!define PROGRAM "$INSTDIR\vimanam.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Vimanam.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Vimanam"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON vimanam.ico
!define MUI_UNICON vimanam.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!define MUI_WELCOMEPAGE_TITLE "Install Vimanam"
!define MUI_WELCOMEPAGE_TEXT "This puts Vimanam in your Start menu. It needs no administrator and \
    no network.$\n$\nIf you already have Vimanam, this takes its place. Your games and classes \
    are kept."
!define MUI_FINISHPAGE_TITLE "Vimanam is ready"
!define MUI_FINISHPAGE_TEXT "You can find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "&Open Vimanam now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games and classes are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing, nor can its files be replaced.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
        "Vimanam is open. Close it, and then press Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ; The first build in which a program can ask for UTF-8.
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "Vimanam needs Windows 10 (version 1903 or later) or Windows 11." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; Only the earlier version knows which files it brought.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Vimanam.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.vimanam" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Vimanam game"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" --open "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "Vimanam"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" Publisher "The Vimanam developers"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Vimanam.lnk"
  DeleteRegKey HKCU "${CLASSES}\.vimanam"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceFileTypes
SectionEnd
