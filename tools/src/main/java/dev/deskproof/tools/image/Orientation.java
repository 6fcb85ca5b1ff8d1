package dev.deskproof.tools.image;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns a photograph as its Exif tag says, since a scaled copy no longer has the tag. */
final class Orientation {
    private static final int UPRIGHT = 1;

    private Orientation() {}

    static BufferedImage upright(BufferedImage picture, byte[] jpeg) {
        int tag = tagOf(jpeg);
        if (tag <= UPRIGHT || tag > 8) {
            return picture;
        }
        boolean transposed = tag >= 5;
        boolean mirrored = Set.of(2, 3, 7, 8).contains(tag);
        boolean flipped = Set.of(3, 4, 6, 7).contains(tag);
        int width = picture.getWidth();
        int height = picture.getHeight();
        var turned = new BufferedImage(transposed ? height : width, transposed ? width : height, picture.getType());
        int[] pixel = new int[3];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                picture.getRaster().getPixel(mirrored ? width - 1 - x : x, flipped ? height - 1 - y : y, pixel);
                turned.getRaster().setPixel(transposed ? y : x, transposed ? x : y, pixel);
            }
        }
        return turned;
    }

    private static int tagOf(byte[] jpeg) {
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg))) {
            for (JPEGSegment segment : JPEGSegmentUtil.readSegments(input, JPEG.APP1, "Exif")) {
                InputStream data = segment.data();
                data.skipNBytes(1);
                try (var exif = new MemoryCacheImageInputStream(data)) {
                    Entry entry = new TIFFReader().read(exif).getEntryById(TIFF.TAG_ORIENTATION);
                    if (entry != null && entry.getValue() instanceof Number tag) {
                        return tag.intValue();
                    }
                }
            }
        } catch (IOException | RuntimeException ignored) {
            // Cameras and editors often write faulty Exif, and the picture is still worth showing.
        }
        return UPRIGHT;
    }
}
