package dev.deskproof.tools.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * Scales a picture down by averaging, onto white. {@code Graphics2D} could do it, but connects to the display unless
 * the whole process is made headless, which a library may not decide.
 */
final class Shrinker {
    private static final int FULL = 255;

    private Shrinker() {}

    static BufferedImage shrink(BufferedImage source, int longestSide) {
        double scale = Math.min(1, (double) longestSide / Math.max(source.getWidth(), source.getHeight()));
        int width = Math.max(1, (int) Math.round(source.getWidth() * scale));
        int height = Math.max(1, (int) Math.round(source.getHeight() * scale));
        var result = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        double tall = (double) source.getHeight() / height;
        float[] sums = new float[width * 3];
        for (int y = 0; y < height; y++) {
            Arrays.fill(sums, 0.5f);
            for (int row = (int) (y * tall); row < Math.min(source.getHeight(), (y + 1) * tall); row++) {
                add(pixelsOf(source, row), share(row, y, tall), sums);
            }
            result.getRaster().setPixels(0, y, width, 1, sums);
        }
        return result;
    }

    private static void add(int[] row, double weight, float[] sums) {
        int width = sums.length / 3;
        double wide = (double) row.length / width;
        for (int x = 0; x < width; x++) {
            for (int column = (int) (x * wide); column < Math.min(row.length, (x + 1) * wide); column++) {
                double share = weight * share(column, x, wide);
                int alpha = row[column] >>> 24;
                for (int band = 0; band < 3; band++) {
                    int value = (row[column] >> (16 - 8 * band)) & FULL;
                    int onWhite = FULL - (FULL - value) * alpha / FULL;
                    sums[x * 3 + band] += (float) (share * onWhite);
                }
            }
        }
    }

    /** How much of a result's cell, which spans this many of the source's, one of the source's covers. */
    private static double share(int source, int cell, double span) {
        return (Math.min(source + 1, (cell + 1) * span) - Math.max(source, cell * span)) / span;
    }

    private static int[] pixelsOf(BufferedImage picture, int row) {
        int width = picture.getWidth();
        int[] pixels = picture.getRGB(0, row, width, 1, null, 0, width);
        int space = picture.getColorModel().getColorSpace().getType();
        if (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_CMYK) {
            // getRGB takes these for linear light and would wash them out.
            for (int x = 0; x < width; x++) {
                int rgb = 0;
                for (int band = 0; band < 3; band++) {
                    rgb = (rgb << 8)
                            | (space == ColorSpace.TYPE_GRAY
                                    ? sample(picture, x, row, 0)
                                    : (FULL - sample(picture, x, row, band))
                                            * (FULL - sample(picture, x, row, 3))
                                            / FULL);
                }
                pixels[x] = (pixels[x] & 0xFF000000) | rgb;
            }
        }
        return pixels;
    }

    private static int sample(BufferedImage picture, int x, int y, int band) {
        long most = (1L << picture.getColorModel().getComponentSize(band)) - 1;
        return (int) (picture.getRaster().getSample(x, y, band) * (long) FULL / most);
    }
}
