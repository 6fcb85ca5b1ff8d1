$ProgressPreference = 'SilentlyContinue'
[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
$global:LASTEXITCODE = 0
$command = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String([Console]::In.ReadLine()))
try { Invoke-Expression $command 2>&1 | Out-String -Stream } catch { "$_"; exit 1 }
exit $LASTEXITCODE
