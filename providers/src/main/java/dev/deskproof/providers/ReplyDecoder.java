package dev.deskproof.providers;

import dev.deskproof.core.json.JsonException;

/** What one protocol reads: it turns the events of one stream into a {@link ReplyDraft}. */
interface ReplyDecoder {
    /**
     * Takes the data of the next event.
     *
     * @return whether that was the terminal marker, after which the draft is whole
     * @throws ServerError if the event reports a failure
     * @throws JsonException if it is garbled
     */
    boolean accept(String data) throws ServerError;
}
