package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.QUEUED_MESSAGE;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.inbox.InboxRecords;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.QueuedMessageRecord;
import java.util.List;
import org.jooq.impl.DSL;

record SqlInbox(Sql sql) implements InboxRecords {
    private static final Compiled<QueuedMessageRecord> WAITING = Compiled.selectFrom(
            QUEUED_MESSAGE,
            select -> select.where(
                            QUEUED_MESSAGE.CONVERSATION_ID.eq(DSL.param(String.class)),
                            QUEUED_MESSAGE.WAITING.eq(DSL.inline(1L)))
                    .orderBy(QUEUED_MESSAGE.ID));

    @Override
    public QueuedMessage add(
            ConversationId conversation, String text, QueuedMessage.Delivery delivery, QueuedMessage.Kind kind) {
        var row = new QueuedMessageRecord();
        row.setConversationId(conversation.value());
        row.setWaiting(1L);
        row.setDelivery(Labels.of(delivery));
        row.setKind(Labels.of(kind));
        row.setText(text);
        return new QueuedMessage(new QueuedMessage.Id(sql.insert(row)), text, delivery, kind);
    }

    @Override
    public List<QueuedMessage> waiting(ConversationId conversation) {
        return sql.map(WAITING, SqlInbox::message, conversation.value());
    }

    private static QueuedMessage message(QueuedMessageRecord row) {
        return new QueuedMessage(
                new QueuedMessage.Id(row.getId()),
                row.getText(),
                Labels.parse(QueuedMessage.Delivery.class, row.getDelivery()),
                Labels.parse(QueuedMessage.Kind.class, row.getKind()));
    }

    @Override
    public void close(QueuedMessage.Id id) {
        sql.dsl()
                .update(QUEUED_MESSAGE)
                .set(QUEUED_MESSAGE.WAITING, 0L)
                .where(QUEUED_MESSAGE.ID.eq(id.value()))
                .execute();
    }
}
