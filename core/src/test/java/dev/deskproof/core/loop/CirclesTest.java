package dev.deskproof.core.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CirclesTest {
    @Property(seed = "3")
    void aCycleOfAnyLengthIsALoopInItsThirdRoundOrSoonAfter(@ForAll @IntRange(min = 1, max = 400) int length) {
        var circles = new Circles(4, 10);

        int steps = 1;
        while (circles.see(steps % length) != Circles.Finding.LOOP) {
            steps++;
        }

        assertThat(steps).isEqualTo(2 * length + 10);
    }

    @Test
    void runningTheSameTestsAfterEachNewEditIsNone() {
        var circles = new Circles(4, 10);

        assertThat(IntStream.range(1, 1000).mapToObj(step -> circles.see(step % 2 == 0 ? 0 : step)))
                .containsOnly(Circles.Finding.NONE);
    }
}
