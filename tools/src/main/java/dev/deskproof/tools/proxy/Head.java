package dev.deskproof.tools.proxy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The first line and the header fields of an HTTP message. */
record Head(String firstLine, List<String> fields) {
    private static final int MAX_LINE = 32 * 1024;
    private static final int MAX_FIELDS = 200;
    private static final Pattern FIELD = Pattern.compile("[\\w!#$%&'*+.^`|~-]+:[^\\r]*");

    static Head read(InputStream in) throws IOException {
        String firstLine = readLine(in);
        var fields = new ArrayList<String>();
        for (String field = readLine(in); !field.isEmpty(); field = readLine(in)) {
            if (fields.size() == MAX_FIELDS || !FIELD.matcher(field).matches()) {
                throw new ProtocolException("The header is malformed or too long.");
            }
            fields.add(field);
        }
        return new Head(firstLine, fields);
    }

    static String readLine(InputStream in) throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException("The connection closed early.");
            }
            if (line.length() == MAX_LINE) {
                throw new ProtocolException("A line of the header is too long.");
            }
            line.append((char) next);
        }
        return line.toString().stripTrailing();
    }

    Optional<String> value(String name) {
        return fields.stream()
                .filter(field -> nameOf(field).equals(name))
                .map(field -> field.substring(name.length() + 1).strip())
                .findFirst();
    }

    Head without(Set<String> names) {
        return new Head(
                firstLine,
                fields.stream().filter(field -> !names.contains(nameOf(field))).toList());
    }

    Head with(String field) {
        return new Head(
                firstLine, Stream.concat(fields.stream(), Stream.of(field)).toList());
    }

    void writeTo(OutputStream out) throws IOException {
        var text = new StringJoiner("\r\n", "", "\r\n\r\n").add(firstLine);
        fields.forEach(text::add);
        out.write(text.toString().getBytes(ISO_8859_1));
    }

    private static String nameOf(String field) {
        return field.substring(0, field.indexOf(':')).toLowerCase(Locale.ROOT);
    }
}
