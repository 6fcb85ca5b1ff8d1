package dev.deskproof.core.ledger;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.transcript.MessageId;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A quote of the user's, with where it holds. Its words never change, and only the user takes it out of force.
 *
 * @param source the message that it is from or came with; {@code null} if it was entered by itself
 * @param replaces the entry that it takes the place of, once it is in force
 * @param by who gave it its present status
 */
public record Requirement(
        Id id,
        String quote,
        @Nullable MessageId source,
        Scope scope,
        @Nullable Id replaces,
        Status status,
        String by,
        Instant at) {
    /** The most characters in a quote. */
    public static final int LONGEST = 20_000;

    /** Names an entry, as {@code R7}. */
    public record Id(long value) {
        /** For an entry that is not stored yet. */
        public static final Id NEW = new Id(0);

        /**
         * Reads {@code R7} or {@code 7}.
         *
         * @throws ProblemException if it is neither
         */
        public static Id parse(String text) {
            if (!text.strip().matches("[Rr]?\\d{1,18}")) {
                throw new ProblemException("\"" + text + "\" does not name a requirement.", "Write it like R7.");
            }
            return new Id(Long.parseLong(text.replaceAll("\\D", "")));
        }

        @Override
        public String toString() {
            return "R" + value;
        }
    }

    /** Whether the model is held to it. */
    public enum Status {
        /** It waits for the user's confirmation. */
        PROPOSED,
        IN_FORCE,
        REPLACED,
        /** The user withdrew it, or declined to confirm it. */
        RETIRED
    }

    /** Where it holds. */
    public sealed interface Scope {
        /** {@code KIND:NAME}, as stored and as in JSON. */
        default String label() {
            return switch (this) {
                case OnTicket(var ticket) -> "ticket:" + ticket;
                case OnJob(var job) -> "job:" + job;
                case OnConversation(var conversation) -> "conversation:" + conversation;
                case OnWorkspace(var folder) -> "workspace:" + folder;
            };
        }

        /** The job that it is, or is part of. */
        default Optional<JobId> ofJob() {
            return this instanceof OnJob(var job)
                    ? Optional.of(job)
                    : this instanceof OnTicket(var ticket) ? Optional.of(ticket.job()) : Optional.empty();
        }

        default String kind() {
            return label().substring(0, label().indexOf(':'));
        }

        /** The reverse of {@link #label}. */
        static Scope parse(String label) {
            String name = label.substring(label.indexOf(':') + 1);
            return switch (label.substring(0, label.indexOf(':'))) {
                case "ticket" -> new OnTicket(TicketId.parse(name));
                case "job" -> new OnJob(new JobId(name));
                case "conversation" -> new OnConversation(new ConversationId(name));
                default -> new OnWorkspace(Path.of(name));
            };
        }
    }

    /** The runs that make or review one ticket. */
    public record OnTicket(TicketId ticket) implements Scope {}

    /** A job's runs, and those that follow in its conversation. */
    public record OnJob(JobId job) implements Scope {}

    /** A conversation, its branches and its jobs. */
    public record OnConversation(ConversationId conversation) implements Scope {}

    /** Every run in a folder. */
    public record OnWorkspace(Path folder) implements Scope {}

    public Requirement {
        checked(quote);
    }

    /**
     * The quote, if it can be one.
     *
     * @throws ProblemException if it is blank or too long
     */
    public static String checked(String quote) {
        if (quote.isBlank() || quote.length() > LONGEST) {
            throw new ProblemException(
                    "A requirement needs 1 to " + LONGEST + " characters.",
                    "Put a long one in a file, and require that it is followed.");
        }
        return quote;
    }

    public boolean isInForce() {
        return status == Status.IN_FORCE;
    }

    public Requirement in(Status other, String who, Instant when) {
        return new Requirement(id, quote, source, scope, replaces, other, who, when);
    }

    public Requirement numbered(Id other) {
        return new Requirement(other, quote, source, scope, replaces, status, by, at);
    }

    public Json.Obj toJson() {
        return Json.object(
                "id",
                id.toString(),
                "quote",
                quote,
                "message",
                source == null ? null : source.value(),
                "scope",
                scope.label(),
                "replaces",
                replaces == null ? null : replaces.toString(),
                "status",
                Labels.of(status),
                "by",
                by,
                "at",
                at.toString());
    }

    public static Requirement from(Json json) {
        return new Requirement(
                Id.parse(json.get("id").text()),
                json.get("quote").text(),
                json.get("message").orNull(number -> new MessageId(number.longOr(0))),
                Scope.parse(json.get("scope").text()),
                json.get("replaces").orNull(other -> Id.parse(other.text())),
                Labels.parse(Status.class, json.get("status").text()),
                json.get("by").text(),
                Instant.parse(json.get("at").text()));
    }
}
