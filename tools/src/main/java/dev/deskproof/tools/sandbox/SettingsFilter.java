package dev.deskproof.tools.sandbox;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/** Copies from a settings file only what is known to be harmless. */
final class SettingsFilter {
    private static final Pattern LOGIN = Pattern.compile("(?<=://)[^/\\s]*@");
    private static final Pattern SECTION = Pattern.compile("\\[[\\w.\"'-]+]");

    private SettingsFilter() {}

    /** The section headings and the one-line settings with these keys, from an INI, TOML or properties file. */
    static String keep(String text, String keyPattern) {
        Pattern setting = Pattern.compile("(?:" + keyPattern + ")\\s*=\\s*(?:[^\\[{].*(?<!\\\\)|\\[.*])");
        return text.lines()
                .map(String::strip)
                .filter(line ->
                        SECTION.matcher(line).matches() || setting.matcher(line).matches())
                .map(line -> withoutLogins(line) + "\n")
                .collect(joining());
    }

    /** The text without the user names and passwords of any addresses in it. */
    static String withoutLogins(String text) {
        return LOGIN.matcher(text).replaceAll("");
    }
}
