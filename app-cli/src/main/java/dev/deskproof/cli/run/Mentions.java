package dev.deskproof.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.Task;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.problem.ProblemException;
import java.io.File;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Attaches the files that a message names as {@code @path} or {@code @"a path"}. The message itself stays as typed. */
public final class Mentions {
    private static final Pattern MENTION = Pattern.compile("(?<![^\\s(])@(?:\"([^\"\\n]+)\"|(\\S+))");
    private static final long LARGEST_FILE = 16 << 20;

    private Mentions() {}

    /** A word that names no file, such as {@code @Override}, is only a word. */
    public static Task attach(Task task, String message, Shell shell) throws IOException {
        var files = new LinkedHashMap<String, File>();
        MENTION.matcher(message).results().forEach(mention -> {
            String word = requireNonNullElse(mention.group(1), mention.group(2));
            Stream.of(word, word.replaceFirst("[.,;:!?)]+$", ""))
                    .filter(name -> locate(name, shell).isFile())
                    .findFirst()
                    .ifPresent(name -> files.put(name, locate(name, shell)));
        });
        Task attached = task;
        for (var file : files.entrySet()) {
            attached = attach(attached, file.getKey(), file.getValue());
        }
        return attached;
    }

    private static File locate(String name, Shell shell) {
        var file = new File(
                name.startsWith("~/") ? shell.environment().getOrDefault("HOME", "~") + name.substring(1) : name);
        return file.isAbsolute() ? file : new File(shell.folder().toFile(), name);
    }

    private static Task attach(Task task, String name, File file) throws IOException {
        if (file.length() > LARGEST_FILE) {
            throw new ProblemException(
                    name + " is larger than 16 MB.", "Name it without the @, and the bot reads what it needs.");
        }
        byte[] bytes = Files.readAllBytes(file.toPath());
        String type = requireNonNullElse(URLConnection.getFileNameMap().getContentTypeFor(name.replace('#', '_')), "");
        return type.startsWith("image/") && !type.contains("svg")
                ? task.attach(Image.of(type, bytes))
                : task.attach(name, new String(bytes, UTF_8));
    }
}
