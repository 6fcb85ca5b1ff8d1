package dev.deskproof.cli.chat;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.ProblemView;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import org.jline.reader.EndOfFileException;
import org.jline.reader.UserInterruptException;

/** Reads what the user types, for as long as the chat lasts. */
record Keyboard(Window window, Chat chat, SlashCommands slash) {
    void listen() {
        boolean interruptedIdle = false;
        while (!slash.wantsToQuit()) {
            try {
                take(window.readLine());
                interruptedIdle = false;
            } catch (UserInterruptException interrupt) {
                if (chat.stop()) {
                    window.offer(interrupt.getPartialLine());
                } else if (interrupt.getPartialLine().isEmpty()) {
                    if (interruptedIdle) {
                        return;
                    }
                    interruptedIdle = true;
                    window.print(Line.of(Tone.DIM, "Ctrl-C again, or Ctrl-D, leaves."));
                }
            } catch (EndOfFileException _) {
                return;
            }
        }
    }

    private void take(String line) {
        try {
            if (!line.isBlank() && !slash.perform(line)) {
                chat.say(line);
            }
        } catch (ProblemException | IOException e) {
            window.print(ProblemView.of(e));
            window.offer(line.startsWith("/") ? "" : line);
        }
    }
}
