package dev.deskproof.core.workspace;

import java.nio.file.Path;

/**
 * The folders that matter to a run, as real, absolute paths. The last three may not exist yet: whoever writes there
 * first creates them.
 *
 * @param home the user's home folder
 * @param data Deskproof's own data folder
 * @param temp the conversation's private temporary folder, which the run sees as {@code /tmp}
 * @param output where the full text of long results is kept, for the model to read
 * @param cache the workspace's lasting cache for downloads
 */
public record Places(Path workspace, Path home, Path data, Path temp, Path output, Path cache) {}
