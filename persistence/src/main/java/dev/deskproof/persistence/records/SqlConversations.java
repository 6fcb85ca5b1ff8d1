package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.CONVERSATION;

import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.conversation.ConversationRecords;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.persistence.format.RunFormat;
import java.nio.file.Path;
import java.util.Optional;
import org.jooq.DSLContext;

record SqlConversations(DSLContext db, JsonCodec json) implements ConversationRecords {
    @Override
    public void add(Conversation conversation) {
        Json tools = Json.of(conversation.tools().stream()
                .map(tool ->
                        Json.object("name", tool.name(), "description", tool.description(), "schema", tool.schema()))
                .toList());
        db.insertInto(CONVERSATION)
                .set(CONVERSATION.ID, conversation.id().value())
                .set(CONVERSATION.ORIGIN, conversation.origin().value())
                .set(CONVERSATION.WORKSPACE, conversation.workspace().toString())
                .set(CONVERSATION.BRIEFING, json.write(RunFormat.write(conversation.briefed())))
                .set(CONVERSATION.SYSTEM, conversation.system())
                .set(CONVERSATION.TOOLS, json.write(tools))
                .execute();
    }

    @Override
    public void rebrief(Conversation conversation) {
        db.update(CONVERSATION)
                .set(CONVERSATION.BRIEFING, json.write(RunFormat.write(conversation.briefed())))
                .where(CONVERSATION.ID.eq(conversation.id().value()))
                .execute();
    }

    @Override
    public Optional<Conversation> find(ConversationId id) {
        return db.selectFrom(CONVERSATION)
                .where(CONVERSATION.ID.eq(id.value()))
                .fetchOptional()
                .map(row -> new Conversation(
                        id,
                        new ConversationId(row.getOrigin()),
                        Path.of(row.getWorkspace()),
                        row.getSystem(),
                        json.parse(row.getTools()).items().stream()
                                .map(SqlConversations::tool)
                                .toList(),
                        RunFormat.briefed(json.parse(row.getBriefing()))));
    }

    @Override
    public long scribedThrough(ConversationId id) {
        return db.select(CONVERSATION.SCRIBED)
                .from(CONVERSATION)
                .where(CONVERSATION.ID.eq(id.value()))
                .fetchSingle()
                .value1();
    }

    @Override
    public void markScribed(ConversationId id, long through) {
        db.update(CONVERSATION)
                .set(CONVERSATION.SCRIBED, through)
                .where(CONVERSATION.ID.eq(id.value()))
                .execute();
    }

    private static ToolSpec tool(Json stored) {
        return new ToolSpec(
                stored.get("name").text(), stored.get("description").text(), (Json.Obj) stored.get("schema"));
    }
}
