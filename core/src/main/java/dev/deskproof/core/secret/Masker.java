package dev.deskproof.core.secret;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces known secrets, and text shaped like a well-known credential, with {@link #MASK}. */
public final class Masker {
    /** What stands in a secret's place. Tools refuse to write it over the real thing. */
    public static final String MASK = "[masked secret]";

    private static final Pattern PLACEHOLDER = Pattern.compile(".{0,7}|[A-Za-z_-]{0,12}|sk-no-key-required");

    /** A credential's form, and a piece of it that is quick to look for. Group 1, if any, is kept. */
    private record Shape(String clue, Pattern pattern) {
        Shape(String clue, String regex) {
            this(clue, Pattern.compile(regex));
        }
    }

    private static final List<Shape> SHAPES = List.of(
            new Shape("sk-", "()(?<![\\w-])sk-(?=[\\w-]*\\d)(?=[\\w-]*\\w{16})[\\w-]{20,}+"),
            new Shape("k_live_", "()\\b[sr]k_live_\\w{16,}+"),
            new Shape("gh", "()\\bgh[pousr]_\\w{30,}+"),
            new Shape("github_pat_", "()\\bgithub_pat_\\w{30,}+"),
            new Shape("glpat-", "()\\bglpat-[\\w-]{20,}+"),
            new Shape("npm_", "()\\bnpm_[A-Za-z0-9]{36}\\b"),
            new Shape("hf_", "()\\bhf_[A-Za-z0-9]{34,}+"),
            new Shape("gsk_", "()\\bgsk_[A-Za-z0-9]{40,}+"),
            new Shape("xox", "()\\bxox[abprs]-[\\w-]{20,}+"),
            new Shape("IA", "()\\bA[KS]IA[A-Z0-9]{16}\\b"),
            new Shape("AIza", "()\\bAIza[\\w-]{35}"),
            new Shape("eyJ", "()(?<![\\w-])eyJ[\\w-]{10,}+\\.eyJ[\\w-]{10,}+\\.[\\w-]{10,}+"),
            new Shape("ecret_access_key", "(ecret_access_key[\"']?\\s*[=:]\\s*[\"']?)[\\w/+]{40}"),
            new Shape("ECRET_ACCESS_KEY", "(ECRET_ACCESS_KEY[\"']?\\s*[=:]\\s*[\"']?)[\\w/+]{40}"),
            new Shape("@", "(://[\\w.%+-]{0,100}+:)(?![$<{*]|%[sdv(])[^\\s/?#,@\"'`]{3,200}+(?=@)"));

    private static final String KEY_CLUE = "PRIVATE KEY";
    private static final Pattern KEY_BEGIN = Pattern.compile("-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----");
    private static final Pattern KEY_END = Pattern.compile("-----END [A-Z ]*PRIVATE KEY( BLOCK)?-----");
    private static final Pattern KEY_MATERIAL = Pattern.compile("(?<!\\\\)[A-Za-z0-9+/=]{24,}+");
    private static final Pattern KEY_LINES =
            Pattern.compile("(?:(?:\\R|\\\\n)[^\\n]{0,40}?[A-Za-z0-9+/=]{60,}+)++(?:\\R[A-Za-z0-9+/=]++$)?");
    private static final int LONGEST_KEY = 16_000;

    private final List<String> secrets;

    /** A short word, such as a local server's placeholder key, is no secret and would mask ordinary text. */
    public Masker(Set<String> secrets) {
        this.secrets = secrets.stream()
                .filter(secret -> !PLACEHOLDER.matcher(secret).matches())
                .toList();
    }

    public String mask(String text) {
        String masked = text;
        for (String secret : secrets) {
            masked = masked.replace(secret, MASK);
        }
        for (Shape shape : SHAPES) {
            if (masked.contains(shape.clue())) {
                masked = shape.pattern().matcher(masked).replaceAll("$1" + MASK);
            }
        }
        return masked.contains(KEY_CLUE) ? maskPrivateKeys(masked) : masked;
    }

    /**
     * How much of a text that is still arriving can be masked now: its whole lines, short of any private key whose end
     * is yet to come.
     */
    public static int settledLength(String text) {
        int lines = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
        int begin = text.lastIndexOf("-----BEGIN ", lines);
        boolean insideKey = begin >= 0
                && KEY_BEGIN.matcher(text).region(begin, text.length()).lookingAt()
                && !KEY_END.matcher(text).region(begin, Math.max(begin, lines)).find();
        return insideKey && text.length() - begin < LONGEST_KEY ? text.lastIndexOf('\n', begin) + 1 : lines;
    }

    /** Masks line by line, so that line numbers stay true. A text may begin or end in the middle of a key. */
    private static String maskPrivateKeys(String text) {
        var masked = new StringBuilder();
        Matcher begin = KEY_BEGIN.matcher(text);
        Matcher end = KEY_END.matcher(text);
        int done = 0;
        if (end.find()
                && end.start() < LONGEST_KEY
                && !begin.region(0, end.start()).find()) {
            done = end.start();
            masked.append(KEY_MATERIAL.matcher(text.substring(0, done)).replaceAll(MASK));
        }
        while (begin.find(done)) {
            int limit = Math.min(text.length(), begin.end() + LONGEST_KEY);
            int stop = end.region(begin.end(), limit).find() ? end.start() : endOfMaterial(text, begin.end(), limit);
            masked.append(text, done, begin.end());
            masked.append(
                    KEY_MATERIAL.matcher(text.substring(begin.end(), stop)).replaceAll(MASK));
            done = stop;
        }
        return masked.append(text, done, text.length()).toString();
    }

    /** With no end marker, the key goes on for as long as each line holds some. A marker alone, as in code, starts none. */
    private static int endOfMaterial(String text, int from, int limit) {
        Matcher lines = KEY_LINES.matcher(text).region(from, limit);
        return lines.lookingAt() ? lines.end() : from;
    }
}
