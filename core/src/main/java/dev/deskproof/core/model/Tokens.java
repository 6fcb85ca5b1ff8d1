package dev.deskproof.core.model;

import java.util.List;

/** Guesses how many tokens a model will count. It errs on the high side for prose and code. */
public final class Tokens {
    /** The characters of plain text that make a token. */
    public static final int CHARACTERS = 3;

    private static final int FRAMING = 30;
    private static final int IMAGE = 1_600;

    private Tokens() {}

    public static long in(String text) {
        long foreign = 0;
        for (int i = 0; i < text.length(); i++) {
            foreign += text.charAt(i) < 128 ? 0 : 1;
        }
        return foreign + (text.length() - foreign + CHARACTERS - 1) / CHARACTERS;
    }

    public static long in(Message message) {
        long tokens =
                FRAMING + in(message.text()) + (long) IMAGE * message.images().size();
        if (message instanceof Message.Reply reply) {
            for (ToolCall call : reply.calls()) {
                tokens += FRAMING + in(call.arguments());
            }
        }
        return tokens;
    }

    public static long in(List<Message> messages) {
        long tokens = 0;
        for (Message message : messages) {
            tokens += in(message);
        }
        return tokens;
    }

    /** The text, or as much of both its ends as takes about this many tokens. */
    public static String clip(String text, long most) {
        long tokens = in(text);
        if (tokens <= most) {
            return text;
        }
        int half = (int) (text.length() * Math.max(0, most) / tokens / 2);
        return text.substring(0, whole(text, half)) + " […] " + text.substring(whole(text, text.length() - half));
    }

    private static int whole(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }
}
