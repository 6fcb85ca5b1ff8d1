package dev.deskproof.tools.search;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a valid regular expression for the plain text that its matches must hold. */
final class RequiredText {
    private static final List<String> UNKNOWN = List.of("");
    private static final Pattern TOKEN = Pattern.compile("""
            \\G(?: (?<plain> [^\\\\\\[(){|.*+?^$\\x{10000}-\\x{10FFFF}] | \\\\\\p{Punct} )
                 | (?<open>  \\( (?:\\?:|(?!\\?)) )
                 | [.^$] | \\\\[wWdDsSbBht] | \\[\\^?+ (?:\\\\[^Qc]|[^\\[\\]\\\\])++ \\]
                 | [|)] )
            (?<repeat> (?:[*+?]|\\{[\\d,]++\\})*+ )""", Pattern.COMMENTS);

    private final Matcher token;
    private int understood;

    private RequiredText(String regex) {
        token = TOKEN.matcher(regex);
    }

    /** Pieces of which every match holds one; only the empty piece if the expression has anything unusual in it. */
    static List<String> of(String regex) {
        var reader = new RequiredText(regex);
        List<String> pieces = reader.alternatives();
        return reader.understood == regex.length() ? pieces : UNKNOWN;
    }

    /** Reads to the end of the group or of the expression, taking the most telling part of each alternative. */
    private List<String> alternatives() {
        var pieces = new ArrayList<String>();
        List<String> best = UNKNOWN;
        var run = new StringBuilder();
        while (advance() && !token.group().startsWith(")")) {
            String plain = token.group("plain");
            if (plain != null && !isRepeated()) {
                best = better(
                        best,
                        List.of(run.append(plain.charAt(plain.length() - 1)).toString()));
                continue;
            }
            run.setLength(0);
            if (token.group("open") != null) {
                List<String> inner = alternatives();
                best = understood < 0 || isRepeated() ? best : better(best, inner);
            } else if (token.group().startsWith("|")) {
                pieces.addAll(best);
                best = UNKNOWN;
            }
        }
        pieces.addAll(best);
        return pieces;
    }

    private boolean advance() {
        if (understood < 0 || understood == token.regionEnd()) {
            return false;
        }
        understood = token.find() ? token.end() : -1;
        return understood >= 0;
    }

    private boolean isRepeated() {
        return !token.group("repeat").isEmpty();
    }

    private static List<String> better(List<String> one, List<String> other) {
        return shortest(other) > shortest(one) ? other : one;
    }

    private static int shortest(List<String> pieces) {
        return pieces.stream().mapToInt(String::length).min().orElse(0);
    }
}
