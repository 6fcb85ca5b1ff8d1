package dev.deskproof.core.ticket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Verdict;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class CourseTest {
    private static final List<UnaryOperator<Course>> MOVES = List.of(
            Course::begun,
            Course::submitted,
            Course::inReview,
            Course::delivered,
            Course::reopened,
            course -> course.sentBack(course.strikes().after(List.of("check"))),
            course -> course.blocked(new Block(Block.Kind.FAILED, new Problem("It fails.", ""))),
            course -> course.approved(Verdict.VERIFIED, "the checks"),
            course -> course.dropped("ada"));

    @Property(seed = "11")
    void noSeriesOfMovesSkipsTheChecksKeepsAStaleApprovalOrRevivesADroppedTicket(
            @ForAll @Size(max = 40) List<@IntRange(max = 8) Integer> moves) {
        Course course = Course.NEW;
        for (int move : moves) {
            Course before = course;
            try {
                course = MOVES.get(move).apply(before);
            } catch (ProblemException refused) {
                continue;
            }
            if (course.state() == TicketState.APPROVED && before.state() != TicketState.APPROVED) {
                assertThat(before.state()).isIn(TicketState.IN_REVIEW, TicketState.BLOCKED);
            }
            if (course.verdict() == Verdict.VERIFIED) {
                assertThat(course.state()).isEqualTo(TicketState.APPROVED);
            }
            assertThat(course.state() == TicketState.DROPPED)
                    .isEqualTo(before.state() == TicketState.DROPPED || move == 8);
            assertThat(course.block() != null).isEqualTo(course.state() == TicketState.BLOCKED);
            assertThat(Course.from(course.toJson())).isEqualTo(course);
        }
    }
}
