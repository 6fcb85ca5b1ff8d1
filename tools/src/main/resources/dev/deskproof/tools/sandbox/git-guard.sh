# Sets aside what a command has put where git would obey it. Takes watched, pairs of a path and the text of the link
# that belongs there, if any; and new_git, the workspace's .git if there was none when the sandbox started.

plain_section='\[(core|user|init|extensions|pull|push|commit|remote "[^"]*"|branch "[^"]*")\]'
plain_key='(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf|eol'
plain_key+='|objectformat|refstorage|name|email|defaultbranch|gpgsign|rebase|url|fetch|remote|merge)'
plain_line="^[[:space:]]*($plain_section|$plain_key = [^\\]*|#.*)?\$"
known_plain=

set_aside() {
    [[ -e $1 || -L $1 ]] || return 0
    command -p mv -fT -- "$1" "$1.refused-$RANDOM.sample"
    echo "Deskproof set $1 aside: commands may not change what git runs."
}

keep_plain_config() {
    local config line kept=
    IFS= read -r -d '' config <"$1" && { set_aside "$1"; return; }
    [[ $config == "$known_plain" ]] && return
    while IFS= read -r line; do
        if [[ $line =~ $plain_line ]]; then
            kept+=$line$'\n'
        elif [[ $line == *\[* ]]; then
            kept+=$'[refused]\n'
        fi
    done <<<"${config%$'\n'}"
    known_plain=$kept
    [[ $kept == "$config" ]] && return
    set_aside "$1"
    printf %s "$kept" >"$1"
}

guard_new_repository() {
    local entry
    if [[ -L $1 || ! -d $1 ]]; then
        set_aside "$1"
        return
    fi
    set_aside "$1/commondir"
    set_aside "$1/config.worktree"
    [[ -L $1/hooks ]] && set_aside "$1/hooks"
    for entry in "$1"/hooks/*; do
        [[ $entry == *.sample ]] || set_aside "$entry"
    done
    if [[ -f $1/config && ! -L $1/config ]]; then
        keep_plain_config "$1/config"
    else
        set_aside "$1/config"
    fi
}

guard_git() {
    local i
    for ((i = 0; i < ${#watched[@]}; i += 2)); do
        if [[ -z ${watched[i + 1]} ]]; then
            set_aside "${watched[i]}"
        elif [[ $(command -p readlink -- "${watched[i]}") != "${watched[i + 1]}" ]]; then
            set_aside "${watched[i]}"
            command -p ln -sT -- "${watched[i + 1]}" "${watched[i]}"
        fi
    done
    [[ -z $new_git ]] || guard_new_repository "$new_git"
}
