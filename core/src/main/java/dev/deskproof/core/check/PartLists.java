package dev.deskproof.core.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lists of parts as people type them: {@code a,b,c}, {@code 1..12}, {@code 01..12}, or a mixture. */
final class PartLists {
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,18}) *\\.\\. *(\\d{1,18})");

    private PartLists() {}

    static List<String> parse(String typed) {
        var parts = new ArrayList<String>();
        for (String item : typed.split(",", -1)) {
            Matcher numbered = NUMBERED.matcher(item.strip());
            if (numbered.matches()) {
                count(numbered.group(1), Long.parseLong(numbered.group(2)), parts);
            } else {
                parts.add(item.strip());
            }
        }
        return parts;
    }

    private static void count(String from, long last, List<String> parts) {
        long first = Long.parseLong(from);
        if (last < first || parts.size() + last - first >= Values.MOST_PARTS) {
            throw Values.wrongNumberOfParts();
        }
        for (long number = first; number <= last; number++) {
            String digits = Long.toString(number);
            parts.add("0".repeat(Math.max(0, from.length() - digits.length())) + digits);
        }
    }
}
