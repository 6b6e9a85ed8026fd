@echo off
rem Starts classic OXO with the oxo.cfg that lies beside this file.
setlocal
chcp 65001 >nul
set "program=@PROGRAM@"
if not exist "%program%" set "program=oxo.exe"
if "%~1"=="" goto classic
if "%~1%~2"=="-g" goto classic
rem In this folder "oxo" names this file, so other commands go on to the program.
"%program%" %*
exit /b %errorlevel%
:classic
"%program%" classic --config="%~dp0oxo.cfg" %1
exit /b %errorlevel%
