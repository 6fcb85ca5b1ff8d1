package dev.deskproof.cli.screen;

import org.jline.utils.AttributedStyle;

/** The few looks that text can have. They use the terminal's own colours, so they suit light and dark themes. */
public enum Tone {
    PLAIN(AttributedStyle.DEFAULT),
    DIM(AttributedStyle.DEFAULT.faint()),
    STRONG(AttributedStyle.BOLD),
    SLANTED(AttributedStyle.DEFAULT.italic()),
    HEADING(AttributedStyle.BOLD.foreground(AttributedStyle.CYAN)),
    ACCENT(AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN)),
    GOOD(AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN)),
    WARNING(AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW)),
    BAD(AttributedStyle.DEFAULT.foreground(AttributedStyle.RED));

    @SuppressWarnings("ImmutableEnumChecker") // A style never changes; JLine just does not say so.
    final AttributedStyle style;

    Tone(AttributedStyle style) {
        this.style = style;
    }
}
