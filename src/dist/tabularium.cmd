@echo off
rem Runs Tabularium from the folder that its zip was unpacked into.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo Tabularium needs Java 17 or newer, and none was found. 1>&2
  exit /b 1
)
set "patient=-XX:+IgnoreUnrecognizedVMOptions -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000"
"%java%" %patient% -Dfile.encoding=UTF-8 "-Dtabularium.other-databases=%~dp0databases" %JAVA_OPTS% -jar "%~dp0app\quarkus-run.jar" %*
exit /b %errorlevel%
