package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.MESSAGE;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import dev.deskproof.core.transcript.TranscriptRecords;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.format.MessageFormat;
import dev.deskproof.persistence.schema.tables.records.MessageRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

record SqlTranscripts(Sql sql, JsonCodec json) implements TranscriptRecords {
    @Override
    public MessageId append(ConversationId conversation, RunId run, Instant at, Message message) {
        return insert(conversation, run, at, message, null);
    }

    @Override
    public void appendSummary(ConversationId conversation, RunId run, Instant at, Message.Notice summary, int keeps) {
        insert(conversation, run, at, summary, (long) keeps);
    }

    private MessageId insert(
            ConversationId conversation, RunId run, Instant at, Message message, @Nullable Long keeps) {
        var row = new MessageRecord();
        row.setKeeps(keeps);
        row.setConversationId(conversation.value());
        row.setRunId(run.value());
        row.setAt(at.toEpochMilli());
        row.setKind(MessageFormat.kindOf(message));
        row.setImagesWithheld(0L);
        row.setBody(json.write(MessageFormat.write(message)));
        return new MessageId(sql.insert(row));
    }

    @Override
    public List<TranscriptEntry> of(ConversationId conversation) {
        return all(in(conversation));
    }

    @Override
    public List<TranscriptEntry> current(ConversationId conversation) {
        TranscriptEntry summary =
                last(in(conversation).and(MESSAGE.KEEPS.isNotNull())).orElse(null);
        if (summary == null) {
            return of(conversation);
        }
        List<TranscriptEntry> kept = newest(
                in(conversation).and(MESSAGE.ID.lt(summary.id().value())).and(MESSAGE.KEEPS.isNull()),
                requireNonNull(summary.keeps()));
        return Stream.of(
                        List.of(summary),
                        kept.reversed(),
                        all(in(conversation).and(MESSAGE.ID.gt(summary.id().value()))))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<TranscriptEntry> wordsIn(ConversationId conversation) {
        return all(in(conversation).and(MESSAGE.KIND.eq(DSL.inline(MessageFormat.USER))));
    }

    @Override
    public List<TranscriptEntry> after(ConversationId conversation, MessageId id, int limit) {
        return sql.dsl()
                .selectFrom(MESSAGE)
                .where(in(conversation), MESSAGE.ID.gt(id.value()))
                .orderBy(MESSAGE.ID)
                .limit(limit)
                .fetch(this::entry);
    }

    @Override
    public List<TranscriptEntry> before(ConversationId conversation, MessageId id, int limit) {
        return newest(in(conversation).and(MESSAGE.ID.lt(id.value())), limit);
    }

    @Override
    public Optional<TranscriptEntry> find(MessageId id) {
        return sql.dsl()
                .selectFrom(MESSAGE)
                .where(MESSAGE.ID.eq(id.value()))
                .fetchOptional()
                .map(this::entry);
    }

    @Override
    public Optional<RunId> lastRunIn(ConversationId conversation) {
        return last(in(conversation)).map(TranscriptEntry::run);
    }

    @Override
    public void copy(ConversationId from, MessageId through, ConversationId to) {
        sql.dsl()
                .insertInto(
                        MESSAGE,
                        MESSAGE.CONVERSATION_ID,
                        MESSAGE.RUN_ID,
                        MESSAGE.AT,
                        MESSAGE.KIND,
                        MESSAGE.IMAGES_WITHHELD,
                        MESSAGE.KEEPS,
                        MESSAGE.BODY)
                .select(DSL.select(
                                DSL.val(to.value()),
                                MESSAGE.RUN_ID,
                                MESSAGE.AT,
                                MESSAGE.KIND,
                                MESSAGE.IMAGES_WITHHELD,
                                MESSAGE.KEEPS,
                                MESSAGE.BODY)
                        .from(MESSAGE)
                        .where(in(from), MESSAGE.ID.le(through.value()))
                        .orderBy(MESSAGE.ID))
                .execute();
    }

    @Override
    public void withholdImages(MessageId id) {
        sql.dsl()
                .update(MESSAGE)
                .set(MESSAGE.IMAGES_WITHHELD, 1L)
                .where(MESSAGE.ID.eq(id.value()))
                .execute();
    }

    @Override
    public Optional<Message.Reply> lastReplyOf(RunRecord run) {
        return last(repliesOf(run)).map(entry -> (Message.Reply) entry.message());
    }

    private Optional<TranscriptEntry> last(Condition condition) {
        return newest(condition, 1).stream().findFirst();
    }

    private List<TranscriptEntry> newest(Condition condition, int limit) {
        return sql.dsl()
                .selectFrom(MESSAGE)
                .where(condition)
                .orderBy(MESSAGE.ID.desc())
                .limit(limit)
                .fetch(this::entry);
    }

    private List<TranscriptEntry> all(Condition condition) {
        return sql.dsl()
                .selectFrom(MESSAGE)
                .where(condition)
                .orderBy(MESSAGE.ID)
                .fetch(this::entry);
    }

    private static Condition in(ConversationId conversation) {
        return MESSAGE.CONVERSATION_ID.eq(conversation.value());
    }

    private static Condition repliesOf(RunRecord run) {
        return in(run.conversation())
                .and(MESSAGE.RUN_ID.eq(run.id().value()))
                .and(MESSAGE.KIND.eq(MessageFormat.REPLY));
    }

    private TranscriptEntry entry(MessageRecord row) {
        return new TranscriptEntry(
                new MessageId(row.getId()),
                new ConversationId(row.getConversationId()),
                new RunId(row.getRunId()),
                Instant.ofEpochMilli(row.getAt()),
                MessageFormat.read(row.getKind(), json.parse(row.getBody())),
                row.getImagesWithheld() != 0,
                row.getKeeps() == null ? null : row.getKeeps().intValue());
    }
}
