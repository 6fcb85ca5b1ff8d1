package dev.deskproof.tools.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.ImageScaler;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.files.Desk;
import dev.deskproof.tools.files.FileTools;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageScalerTest {
    private final ImageScaler scaler =
            ServiceLoader.load(ImageScaler.class).findFirst().orElseThrow();

    @Test
    void aThreeThousandPixelImageThatAToolReturnsIsResized() throws Exception {
        try (var desk = new Desk()) {
            Files.write(desk.workspace.resolve("shot"), encoded(redCorner(3000, 1500), "png"));
            Tool read = new FileTools().tools().getFirst();

            Image fitted =
                    scaler.fit(desk.context.call(read, "path", "shot").images().getFirst());

            BufferedImage picture = decoded(fitted);
            assertThat(fitted.mediaType()).isEqualTo("image/png");
            assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(2000, 1000);
            assertThat(new Color(picture.getRGB(999, 499))).isEqualTo(Color.RED);
            assertThat(new Color(picture.getRGB(1000, 500))).isEqualTo(Color.BLACK);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif"})
    void aSmallImagePassesWithItsTrueType(String format) throws Exception {
        byte[] bytes = encoded(redCorner(300, 5), format);

        assertThat(fit(bytes)).isEqualTo(Image.of("image/" + format, bytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "tiff"})
    void otherFormatsAreConverted(String format) throws Exception {
        Image fitted = fit(encoded(redCorner(40, 20), format));

        assertThat(fitted.mediaType()).isEqualTo("image/png");
        assertThat(new Color(decoded(fitted).getRGB(0, 0))).isEqualTo(Color.RED);
    }

    @Test
    void webpPassesOrIsScaled() throws Exception {
        var small = new Image("image/webp", "UklGRhwAAABXRUJQVlA4TA8AAAAvB8ABAAcQ/Y/+ByKi/wEA");
        var wide = new Image("image/webp", "UklGRiIAAABXRUJQVlA4TBUAAAAvX8kBAAcQ/Y/+BwAU6f9/ieh/6hUA");

        assertThat(scaler.fit(small)).isEqualTo(small);
        assertThat(new Color(decoded(scaler.fit(wide)).getRGB(1999, 0))).isEqualTo(Color.RED);
        assertThatThrownBy(() -> fit(Arrays.copyOf(small.bytes(), 30))).hasMessageContaining("damaged");
    }

    @Test
    void aHeavyImageBecomesLight() throws Exception {
        var noise = new BufferedImage(1300, 1300, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 1300, 1300, new Random(1).ints(1300 * 1300).toArray(), 0, 1300);

        Image fitted = fit(encoded(noise, "png"));

        assertThat(fitted.mediaType()).isEqualTo("image/jpeg");
        assertThat(fitted.bytes()).hasSizeLessThan(3_500_000);
    }

    @Test
    void greyStaysAsDarkAndTransparencyBecomesWhite() throws Exception {
        var grey = new BufferedImage(2100, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSamples(0, 0, 4, 1, 0, new int[] {64, 64, 64, 64});
        var clear = new BufferedImage(2100, 1, BufferedImage.TYPE_INT_ARGB);

        assertThat(new Color(decoded(fit(encoded(grey, "png"))).getRGB(0, 0))).isEqualTo(new Color(64, 64, 64));
        assertThat(new Color(decoded(fit(encoded(clear, "png"))).getRGB(0, 0))).isEqualTo(Color.WHITE);
    }

    @Test
    void aPhotographTakenSidewaysComesOutUpright() throws Exception {
        byte[] plain = encoded(redCorner(2400, 200), "jpeg");
        byte[] turnRight = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000");
        var photo = ByteBuffer.allocate(plain.length + turnRight.length);
        photo.put(plain, 0, 20).put(turnRight).put(plain, 20, plain.length - 20);

        BufferedImage picture = decoded(fit(photo.array()));

        assertThat(picture.getHeight()).isEqualTo(2000);
        assertThat(new Color(picture.getRGB(picture.getWidth() - 5, 5)).getRed())
                .isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aTruncatedImageIsRefused(String format) throws Exception {
        byte[] whole = encoded(redCorner(600, 600), format);

        assertThatThrownBy(() -> fit(Arrays.copyOf(whole, whole.length / 2)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void anImageThatClaimsBillionsOfPixelsIsRefusedUnread() throws Exception {
        ByteBuffer png = ByteBuffer.wrap(encoded(redCorner(2, 2), "png"))
                .putInt(16, 60_000)
                .putInt(20, 60_000);
        var checksum = new CRC32();
        checksum.update(png.array(), 12, 17);

        assertThatThrownBy(() -> fit(png.putInt(29, (int) checksum.getValue()).array()))
                .hasMessageContaining("60000 by 60000");
        assertThatThrownBy(() -> fit("<svg/>".getBytes(UTF_8))).hasMessageContaining("Convert it");
    }

    private Image fit(byte[] bytes) {
        return scaler.fit(Image.of("application/octet-stream", bytes));
    }

    private static BufferedImage redCorner(int width, int height) {
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] red = IntStream.generate(Color.RED::getRGB).limit(width / 2).toArray();
        picture.setRGB(0, 0, width / 2, height / 2, red, 0, 0);
        return picture;
    }

    private static byte[] encoded(BufferedImage picture, String format) throws IOException {
        var bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(picture, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    private static BufferedImage decoded(Image image) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(image.bytes()));
    }
}
