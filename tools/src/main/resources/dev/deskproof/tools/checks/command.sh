# Runs deskproof_line as it is, and writes to deskproof_report why it could not run: a syntax error, or ? and a program.
case $deskproof_line in *extglob*) deskproof_glob=-O ;; *) deskproof_glob=+O ;; esac
if ! deskproof_fault=$("$BASH" "$deskproof_glob" extglob -n 2>&1 <<<"$deskproof_line"); then
    deskproof_fault=${deskproof_fault%%$'\n'*}
    printf %s "${deskproof_fault#*: }" >"$deskproof_report"
    exit 2
fi
# A line that changes the PATH may look for a program that the bot is yet to make.
deskproof_path=$PATH
command_not_found_handle() {
    [[ $PATH != "$deskproof_path" ]] || printf '?%s' "$1" >|"$deskproof_report"
    printf 'bash: %s: command not found\n' "$1" >&2
    return 127
}
eval "$deskproof_line"
