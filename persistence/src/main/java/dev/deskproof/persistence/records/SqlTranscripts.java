package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.MESSAGE;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Usage;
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
import org.jooq.Condition;
import org.jooq.impl.DSL;

record SqlTranscripts(Sql sql, JsonCodec json) implements TranscriptRecords {
    @Override
    public MessageId append(ConversationId conversation, RunId run, Instant at, Message message) {
        var row = new MessageRecord();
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
        return sql.dsl()
                .selectFrom(MESSAGE)
                .where(in(conversation))
                .orderBy(MESSAGE.ID)
                .fetch(this::entry);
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
                        MESSAGE.BODY)
                .select(DSL.select(
                                DSL.val(to.value()),
                                MESSAGE.RUN_ID,
                                MESSAGE.AT,
                                MESSAGE.KIND,
                                MESSAGE.IMAGES_WITHHELD,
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

    @Override
    public Usage usageOf(RunRecord run) {
        return sql
                .dsl()
                .select(DSL.function("json_extract", String.class, MESSAGE.BODY, DSL.inline("$.usage")))
                .from(MESSAGE)
                .where(repliesOf(run))
                .fetch(row -> MessageFormat.usage(json.parse(row.value1())))
                .stream()
                .reduce(Usage.NONE, Usage::plus);
    }

    private Optional<TranscriptEntry> last(Condition condition) {
        return sql.dsl()
                .selectFrom(MESSAGE)
                .where(condition)
                .orderBy(MESSAGE.ID.desc())
                .limit(1)
                .fetchOptional()
                .map(this::entry);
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
                row.getImagesWithheld() != 0);
    }
}
