package dev.deskproof.core.run;

import dev.deskproof.core.check.Check;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a bot has asked to be woken for. Waiting calls no model.
 *
 * @param until when it is woken at the latest
 * @param condition wakes it sooner by passing
 * @param note its reminder to itself
 * @param afterAnswer a check-back, which begins only once the bot has answered the user
 */
public record Wait(Instant since, Instant until, @Nullable Check condition, String note, boolean afterAnswer) {}
