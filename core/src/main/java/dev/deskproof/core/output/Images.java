package dev.deskproof.core.output;

import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.ImageScaler;
import dev.deskproof.core.problem.ProblemException;
import java.util.Optional;
import java.util.ServiceLoader;

/** Fits pictures as they enter a conversation, with the scaler on the class path if there is one. */
public final class Images {
    private static final Optional<ImageScaler> SCALER =
            ServiceLoader.load(ImageScaler.class, Images.class.getClassLoader()).findFirst();

    private Images() {}

    /**
     * The picture as a provider would take it.
     *
     * @throws ProblemException if it is damaged or cannot be made to fit
     */
    public static Image fit(Image image) {
        return SCALER.map(scaler -> scaler.fit(image)).orElse(image);
    }
}
