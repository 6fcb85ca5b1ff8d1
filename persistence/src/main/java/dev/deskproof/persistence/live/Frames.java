package dev.deskproof.persistence.live;

import dev.deskproof.core.journal.LiveFeed;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A piece as bytes. Text is kept as UTF-16 units, since a piece may end between the halves of a character. */
final class Frames {
    private static final int HEADER = Integer.BYTES + Long.BYTES + Integer.BYTES + Character.BYTES;
    private static final String CHANNELS = "TRO";
    private static final List<LiveFeed.Channel> BY_LETTER =
            List.of(LiveFeed.Channel.TEXT, LiveFeed.Channel.REASONING, LiveFeed.Channel.OUTPUT);

    private Frames() {}

    static byte[] encode(LiveFeed.Piece piece) {
        byte[] frame = new byte[HEADER + piece.text().length() * Character.BYTES];
        ByteBuffer.wrap(frame)
                .putInt(piece.text().length())
                .putLong(piece.after())
                .putInt(piece.offset())
                .putChar(CHANNELS.charAt(BY_LETTER.indexOf(piece.channel())))
                .asCharBuffer()
                .put(piece.text());
        return frame;
    }

    /** Reads the whole frames, leaving the buffer at the start of any that is incomplete. */
    static List<LiveFeed.Piece> decode(ByteBuffer bytes) {
        var pieces = new ArrayList<LiveFeed.Piece>();
        while (bytes.remaining() >= HEADER) {
            int length = bytes.getInt(bytes.position());
            int channel = CHANNELS.indexOf(bytes.getChar(bytes.position() + HEADER - Character.BYTES));
            if (length < 0 || channel < 0 || length > (bytes.remaining() - HEADER) / Character.BYTES) {
                break;
            }
            long after = bytes.getLong(bytes.position() + Integer.BYTES);
            int offset = bytes.getInt(bytes.position() + Integer.BYTES + Long.BYTES);
            String text = bytes.position(bytes.position() + HEADER)
                    .asCharBuffer()
                    .limit(length)
                    .toString();
            bytes.position(bytes.position() + length * Character.BYTES);
            pieces.add(new LiveFeed.Piece(after, BY_LETTER.get(channel), offset, text));
        }
        return pieces;
    }
}
