package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Stage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.tools.files.Folder;
import dev.deskproof.tools.files.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A file or folder that a check looks at, with every link on its way followed. */
final class Subject {
    private final StagedFiles files;
    private final String name;
    private final Location location;
    private final Stage.@Nullable Original original;

    Subject(StagedFiles files, String name, Location location, Stage.@Nullable Original original) {
        this.files = files;
        this.name = name;
        this.location = location;
        this.original = original;
    }

    /** The path as the check wrote it. */
    String name() {
        return name;
    }

    /** The path from the workspace, with no link in it. */
    String realName() {
        return files.nameOf(location.real());
    }

    boolean isFolder() {
        return (original == null && location.isFolder())
                || !files.originalsIn(location.real()).isEmpty();
    }

    InputStream open() throws Shortfall {
        if (original != null) {
            if (original.version() == null) {
                throw new Shortfall(name + " does not exist.");
            }
            return original.content().get();
        }
        try {
            return location.open();
        } catch (IOException e) {
            throw new Shortfall(location.explain(e).problem().toString());
        }
    }

    Text text() throws IOException, Shortfall {
        return new Text(open());
    }

    /** A folder's entries, less the links that lead nowhere useful. */
    List<Subject> entries() throws IOException {
        var names = new TreeSet<>(files.originalsIn(location.real()));
        if (location.isFolder()) {
            try (Folder folder = location.openFolder()) {
                folder.names().forEach(entry -> names.add(entry.toString()));
            }
        }
        var entries = new ArrayList<Subject>();
        for (String entry : names) {
            try {
                entries.add(files.find(name + "/" + entry));
            } catch (Shortfall | ProblemException e) {
                // It proves nothing, so it does not count.
            }
        }
        return entries;
    }

    String requireContent() throws IOException, Shortfall {
        if (!hasContent(new HashSet<>())) {
            if (!isFolder()) {
                open().close();
            }
            throw new Shortfall(name + (isFolder() ? " is a folder with nothing in it." : " is empty."));
        }
        return name + " is there.";
    }

    /** Whether it is a file with more than white space, or a folder with such a file somewhere in it. */
    boolean hasContent(Set<Path> seen) throws IOException {
        if (!seen.add(location.real())) {
            return false;
        }
        if (isFolder()) {
            for (Subject entry : entries()) {
                if (entry.hasContent(seen)) {
                    return true;
                }
            }
            return false;
        }
        try (Text text = text()) {
            return text.anyWindow(0, window -> !window.isBlank());
        } catch (Shortfall e) {
            return false;
        }
    }
}
