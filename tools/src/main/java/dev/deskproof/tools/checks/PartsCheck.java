package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Check;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Looks for every part of a set: as files, as names in a folder, or as words in a file. */
final class PartsCheck {
    private static final int MOST_SHOWN = 100;

    private PartsCheck() {}

    static String require(Check.Parts check, StagedFiles files) throws IOException, Shortfall {
        var missing = new LinkedHashSet<>(check.parts());
        String how;
        if (check.areFiles()) {
            how = "Each must be a file " + check.path() + " that is not empty.";
            for (String part : check.parts()) {
                if (hasContent(check.pathOf(part), files)) {
                    missing.remove(part);
                }
            }
        } else if (files.find(check.path()).isFolder()) {
            how = "Each must be a whole word in the name of an entry of " + check.path() + " that is not empty.";
            strikeNames(files.find(check.path()), missing);
        } else {
            how = "Each must occur in " + check.path() + " as a whole word; letter case counts.";
            strikeWords(files.find(check.path()), missing);
        }
        if (!missing.isEmpty()) {
            throw new Shortfall(
                    "Missing " + missing.size() + " of " + check.parts().size() + ": "
                            + Shortfall.some(List.copyOf(missing), MOST_SHOWN, ", ") + ". " + how);
        }
        return "No part of the " + check.parts().size() + " is missing.";
    }

    private static boolean hasContent(String path, StagedFiles files) throws IOException {
        try {
            return files.find(path).hasContent(new HashSet<>());
        } catch (Shortfall e) {
            return false;
        }
    }

    /** The extension is left out, or every {@code .mp3} would be part 3. */
    private static void strikeNames(Subject folder, Set<String> missing) throws IOException {
        for (Subject entry : folder.entries()) {
            String name = entry.name().substring(folder.name().length() + 1);
            String stem = "/" + (entry.isFolder() ? name : name.replaceFirst("(?<=.)\\.\\p{Alpha}\\w*$", "")) + "/";
            List<String> named = missing.stream()
                    .filter(part -> part.equals(name) || occursWhole(part, stem, false))
                    .toList();
            if (!named.isEmpty() && entry.hasContent(new HashSet<>())) {
                named.forEach(missing::remove);
            }
        }
    }

    private static void strikeWords(Subject file, Set<String> missing) throws IOException, Shortfall {
        int longest = missing.stream().mapToInt(String::length).max().orElse(0);
        var atStart = new AtomicBoolean(true);
        try (Text text = file.text()) {
            text.anyWindow(longest + 1, window -> {
                boolean first = atStart.getAndSet(false);
                missing.removeIf(part -> occursWhole(part, window, first));
                return missing.isEmpty();
            });
        }
    }

    /** What touches a window's edge is left to the window that shows its neighbours. */
    private static boolean occursWhole(String part, String window, boolean startsText) {
        for (int at = window.indexOf(part); at >= 0; at = window.indexOf(part, at + 1)) {
            int end = at + part.length();
            boolean begins = at == 0 ? startsText : !joins(window.charAt(at - 1), window.charAt(at));
            if (begins && end < window.length() && !joins(window.charAt(end - 1), window.charAt(end))) {
                return true;
            }
        }
        return false;
    }

    private static boolean joins(char left, char right) {
        return (Character.isDigit(left) && Character.isDigit(right)) || (spells(left) && spells(right));
    }

    private static boolean spells(char character) {
        return Character.isLetter(character) && !Counts.standsAlone(character);
    }
}
