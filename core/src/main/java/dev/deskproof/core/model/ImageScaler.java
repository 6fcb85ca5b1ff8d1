package dev.deskproof.core.model;

import dev.deskproof.core.problem.ProblemException;
import java.util.ServiceLoader;

/** Makes pictures small enough for providers. Found with {@link ServiceLoader} when the first one enters a run. */
public interface ImageScaler {
    /**
     * The image itself if providers take it as it is, or else a smaller copy in a format that they take.
     *
     * @throws ProblemException if it is damaged or cannot be made to fit
     */
    Image fit(Image image);
}
