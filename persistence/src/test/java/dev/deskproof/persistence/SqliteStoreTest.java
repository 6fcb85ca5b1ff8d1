package dev.deskproof.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.run.Wait;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteStoreTest {
    private static final Instant NOW = Instant.parse("2027-03-01T09:00:00Z");

    @TempDir
    Path root;

    private Path data() {
        return root.resolve("my data?#%");
    }

    private Connection raw() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:sqlite:" + data().resolve("deskproof.db").toUri());
    }

    private static RunRecord addRun(Transaction tx) {
        var conversation = new Conversation(
                ConversationId.fresh(),
                ConversationId.fresh(),
                Path.of("/w"),
                "system",
                List.of(),
                new Briefed(Map.of(), Set.of()));
        tx.conversations().add(conversation);
        var run = new RunRecord(
                RunId.fresh(),
                conversation.id(),
                NOW,
                new Assignment(
                        Path.of("/w"),
                        "task",
                        null,
                        Map.of("user", "ada"),
                        new ResultType("a.B", Json.object("type", "object")),
                        "model",
                        List.of("read")),
                new Profile(Mode.ASK, List.of(Path.of("/r")), List.of(Grant.host("example.org"))),
                Standing.onTimer(NOW, new Problem("Cause.", "Remedy."), NOW.plusSeconds(5), 2),
                new Plan(List.of(new Plan.Item("a", Plan.Status.DOING))),
                new Post(JobId.fresh().ticket(2), Post.Role.REVIEWER, ConversationId.fresh(), List.of(RunId.fresh())),
                new Wait(NOW, NOW.plusSeconds(5), Check.exists("out.csv"), "the export", true));
        tx.runs().add(run);
        return run;
    }

    @Test
    void whatWasStoredComesBackWholeAfterReopening() {
        List<Message> messages = List.of(
                new Message.User("naïve 東京 🙂 \0 '\"\\ \r\n", List.of(new Image("image/png", "AAAA"))),
                new Message.Notice("note"),
                new Message.Reply(
                        "text",
                        "thought",
                        List.of(new ToolCall("c1", "read", "{broken")),
                        Message.Ending.COMPLETE,
                        new Usage(5, 4, 3, 2),
                        new Message.Original(
                                "model",
                                Json.object("signature", "x", "n", new BigDecimal("12345678901234567890.10")))),
                new Message.Result("c1", "result", List.of(), true));
        RunRecord run;
        try (var store = SqliteStore.open(data())) {
            run = store.transact(SqliteStoreTest::addRun);
            store.change(tx ->
                    messages.forEach(message -> tx.transcripts().append(run.conversation(), run.id(), NOW, message)));
        }

        try (var store = SqliteStore.open(data())) {
            assertThat(store.<RunRecord>read(tx -> tx.runs().get(run.id()))).isEqualTo(run);
            assertThat(store.<List<TranscriptEntry>>read(tx -> tx.transcripts().of(run.conversation())))
                    .extracting(TranscriptEntry::message)
                    .isEqualTo(messages);
        }
    }

    @Test
    void workThatThrowsLeavesNothing() {
        try (var store = SqliteStore.open(data())) {
            assertThatThrownBy(() -> store.change(tx -> {
                        tx.journal().append(NOW, addRun(tx).id(), new RunEvent.PlanChanged(Plan.EMPTY));
                        throw new IllegalStateException("no");
                    }))
                    .hasMessage("no");

            assertThat(store.<List<RunRecord>>read(tx -> tx.runs().unended())).isEmpty();
            assertThat(store.<Long>transact(tx -> tx.journal().append(NOW, null, new RunEvent.PlanChanged(Plan.EMPTY))))
                    .isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE journal SET name = 'x'", "DELETE FROM journal"})
    void theJournalOnlyGrows(String tampering) throws SQLException {
        try (var store = SqliteStore.open(data());
                var connection = raw();
                var statement = connection.createStatement()) {
            store.change(tx -> tx.journal().append(NOW, null, new RunEvent.PlanChanged(Plan.EMPTY)));

            assertThatThrownBy(() -> statement.execute(tampering)).hasMessageContaining("append-only");
        }
    }

    @Test
    void aNewerStoreStopsThoseWritingToItAndIsThenRefusedUntouched() throws Exception {
        try (var store = SqliteStore.open(data());
                var connection = raw();
                var statement = connection.createStatement()) {
            statement.execute("PRAGMA user_version = 999");

            assertThatThrownBy(() -> store.transact(SqliteStoreTest::addRun)).hasMessageContaining("newer Deskproof");
        }
        byte[] before = Files.readAllBytes(data().resolve("deskproof.db"));

        assertThatThrownBy(() -> SqliteStore.open(data())).hasMessageContainingAll("format 999", "Nothing was changed");
        assertThat(data().resolve("deskproof.db")).hasBinaryContent(before);
    }

    @Test
    void aDamagedFileIsNamedAndLeftAlone() throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(data()).resolve("deskproof.db"), "not a database ".repeat(100));

        assertThatThrownBy(() -> SqliteStore.open(data()))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("damaged");
        assertThat(file).content().startsWith("not a database");
    }

    @Test
    void onlyTheOwnerCanOpenTheData() throws IOException {
        Files.setPosixFilePermissions(Files.createDirectory(data()), PosixFilePermissions.fromString("rwxr-xr-x"));

        SqliteStore.open(data()).close();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data())))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data().resolve("deskproof.db"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aRunHasOneOwnerAndClosingOneStoreDropsOnlyItsOwnClaims() {
        RunId mine = RunId.fresh();
        RunId theirs = RunId.fresh();
        try (var first = SqliteStore.open(data())) {
            assertThat(first.locks().claim(mine)).isPresent();
            try (var second = SqliteStore.open(data())) {
                assertThat(second.locks().claim(mine)).isEmpty();
                assertThat(second.locks().claim(theirs)).isPresent();
            }

            assertThat(first.locks().isClaimed(mine)).isTrue();
            assertThat(first.locks().isClaimed(theirs)).isFalse();
        }
    }

    @Test
    void theLiveFeedStaysBoundedAndAReaderFollowsItAcrossFiles() throws IOException {
        RunId run = RunId.fresh();
        try (var store = SqliteStore.open(data());
                var writer = store.live().writer(run);
                var reader = store.live().reader(run)) {
            for (int n = 0; n < 50; n++) {
                var piece = new LiveFeed.Piece(n, LiveFeed.Channel.TEXT, n, "x".repeat(50_000) + "\ud83d");
                writer.write(piece);

                assertThat(reader.read()).containsExactly(piece);
                assertThat(Files.size(data().resolve("live").resolve(run.value())))
                        .isLessThanOrEqualTo(1 << 20);
            }
        }
        assertThat(data().resolve("live")).isEmptyDirectory();
    }

    @Test
    void theUsualFolderFollowsTheEnvironment() {
        assertThat(SqliteStore.usualFolder(Map.of("HOME", "/h", "XDG_DATA_HOME", "/x")))
                .isEqualTo(Path.of("/x/deskproof"));
        assertThat(SqliteStore.usualFolder(Map.of("HOME", "/h", "DESKPROOF_HOME", "/d")))
                .isEqualTo(Path.of("/d"));
        assertThat(SqliteStore.usualFolder(Map.of("HOME", "/h"))).startsWithRaw(Path.of("/h"));
    }
}
