package dev.deskproof.core.receipt;

import java.util.HexFormat;

/** Keeps someone else's text from acting on the page that holds it. */
final class Html {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final int NON_JOINER = 0x200C;
    private static final int JOINER = 0x200D;

    private Html() {}

    /** For an element or a quoted attribute. Characters that would hide or reorder text are spelt out. */
    static String text(String text) {
        var html = new StringBuilder();
        text.replace("\r\n", "\n").codePoints().forEach(point -> {
            switch (point) {
                case '&' -> html.append("&amp;");
                case '<' -> html.append("&lt;");
                case '>' -> html.append("&gt;");
                case '"' -> html.append("&quot;");
                case '\'' -> html.append("&#39;");
                // Emoji and several scripts need the joiners.
                case '\n', '\t', NON_JOINER, JOINER -> html.appendCodePoint(point);
                default -> {
                    if (isUnseen(point)) {
                        html.append("[U+")
                                .append(HEX.toHexDigits(point, Character.isBmpCodePoint(point) ? 4 : 5))
                                .append(']');
                    } else {
                        html.appendCodePoint(point);
                    }
                }
            }
        });
        return html.toString();
    }

    /** The same compact JSON in printable ASCII and with no {@code <}, so nothing in it can end its element. */
    static String scriptData(String json) {
        var data = new StringBuilder(json.length());
        json.chars().forEach(unit -> {
            if (unit == '<' || unit > '~') {
                data.append("\\u").append(HEX.toHexDigits((char) unit));
            } else {
                data.append((char) unit);
            }
        });
        return data.toString();
    }

    private static boolean isUnseen(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}
