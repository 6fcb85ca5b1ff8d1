package dev.deskproof.providers;

/** Separates reasoning that a server left at the start of the text, in {@code <think>} tags. Later tags are text. */
final class ThinkTags {
    private static final String OPEN = "<think>";
    private static final String CLOSE = "</think>";
    private static final int MOST_LEADING_SPACE = 64;

    private enum State {
        START,
        THINKING,
        JUST_CLOSED,
        TEXT
    }

    private final ReplyDraft draft;
    private State state = State.START;

    /** What may yet turn out to be a tag. */
    private String held = "";

    ThinkTags(ReplyDraft draft) {
        this.draft = draft;
    }

    void add(String piece) {
        String text = held.concat(piece);
        held = "";
        switch (state) {
            case START -> start(text);
            case THINKING -> think(text);
            case JUST_CLOSED -> {
                if (!text.isBlank()) {
                    enter(State.TEXT, text.stripLeading());
                }
            }
            case TEXT -> draft.text(text);
        }
    }

    void finish() {
        if (state == State.THINKING) {
            draft.reasoning(held);
        } else {
            draft.text(held);
        }
    }

    private void start(String text) {
        String opening = text.stripLeading();
        if (opening.startsWith(OPEN)) {
            enter(State.THINKING, opening.substring(OPEN.length()));
        } else if (OPEN.startsWith(opening) && text.length() < MOST_LEADING_SPACE) {
            held = text;
        } else {
            enter(State.TEXT, text);
        }
    }

    private void think(String text) {
        int close = text.indexOf(CLOSE);
        if (close >= 0) {
            draft.reasoning(text.substring(0, close));
            enter(State.JUST_CLOSED, text.substring(close + CLOSE.length()));
            return;
        }
        int bracket = text.lastIndexOf('<');
        int settled = bracket >= 0 && CLOSE.startsWith(text.substring(bracket)) ? bracket : text.length();
        draft.reasoning(text.substring(0, settled));
        held = text.substring(settled);
    }

    private void enter(State next, String rest) {
        state = next;
        add(rest);
    }
}
