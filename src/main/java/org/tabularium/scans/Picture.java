package org.tabularium.scans;

import com.twelvemonkeys.image.ResampleOp;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tabularium.text.Refusal;

/** An image's size, with two JPEG copies that are the right way up. */
final class Picture {
  static final int MOST_MEGAPIXELS = 100;
  static final int LONGEST_SIDE = 30_000;

  /** A larger image is read at every other pixel, which bounds the memory that it takes. */
  private static final int MOST_PIXELS_READ = 25_000_000;

  private static final int THUMBNAIL_SIDE = 320;
  private static final float QUALITY = 0.88f;

  static {
    ImageIO.scanForPlugins();
  }

  final int width;
  final int height;
  final byte[] reading;
  final byte[] thumbnail;

  private Picture(ImageReader reader, int orientation) throws IOException {
    int across = reader.getWidth(0);
    int down = reader.getHeight(0);
    if ((long) across * down > MOST_MEGAPIXELS * 1_000_000L
        || Math.max(across, down) > LONGEST_SIDE) {
      throw new Refusal(
          String.format(
              Locale.ENGLISH,
              "The image has %,d × %,d pixels. The most is %d million, and %,d on a side.",
              across,
              down,
              MOST_MEGAPIXELS,
              LONGEST_SIDE));
    }
    ImageReadParam sampling = reader.getDefaultReadParam();
    int step = across * down > MOST_PIXELS_READ ? 2 : 1;
    sampling.setSourceSubsampling(step, step, 0, 0);
    BufferedImage upright = upright(reader.read(0, sampling), orientation);
    double scale =
        Math.min(1, (double) THUMBNAIL_SIDE / Math.max(upright.getWidth(), upright.getHeight()));
    this.width = Orientation.liesOnItsSide(orientation) ? down : across;
    this.height = Orientation.liesOnItsSide(orientation) ? across : down;
    this.reading = jpeg(upright);
    this.thumbnail =
        jpeg(
            new ResampleOp(
                    (int) Math.ceil(upright.getWidth() * scale),
                    (int) Math.ceil(upright.getHeight() * scale),
                    ResampleOp.FILTER_BOX)
                .filter(upright, null));
  }

  /** One at a time, for the memory's sake. Of a TIFF with several pages, the first. */
  static synchronized Picture of(Path file, FileType type) {
    ImageReader reader = ImageIO.getImageReadersByMIMEType(type.mediaType).next();
    try (var in = new FileImageInputStream(file.toFile())) {
      int orientation = Orientation.of(in, type);
      in.seek(0);
      reader.setInput(in, false, true);
      reader.addIIOReadWarningListener(
          (source, warning) -> {
            if (warning.matches("(?is).*(?:truncated|premature end).*")) {
              throw new Refusal("The file is damaged: it has been cut short.");
            }
          });
      return new Picture(reader, orientation);
    } catch (Refusal refused) {
      throw refused;
    } catch (IOException | RuntimeException | OutOfMemoryError damaged) {
      throw new Refusal(
          "The file begins like a " + type + ", but it is damaged or cannot be decoded.", damaged);
    } finally {
      reader.dispose();
    }
  }

  private static BufferedImage upright(BufferedImage image, int orientation) {
    boolean turned = Orientation.liesOnItsSide(orientation);
    var upright =
        new BufferedImage(
            turned ? image.getHeight() : image.getWidth(),
            turned ? image.getWidth() : image.getHeight(),
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D canvas = upright.createGraphics();
    canvas.transform(Orientation.righting(orientation, upright.getWidth(), upright.getHeight()));
    canvas.drawImage(asWritten(image), 0, 0, Color.WHITE, null);
    canvas.dispose();
    return upright;
  }

  /**
   * Java takes the greys of an unusual image for linear light, and would brighten them. It leaves
   * those of a plain grey image as they are.
   */
  private static BufferedImage asWritten(BufferedImage image) {
    if (image.getType() != BufferedImage.TYPE_CUSTOM
        || !(image.getColorModel() instanceof ComponentColorModel grey)
        || grey.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image;
    }
    WritableRaster samples = image.getRaster();
    var plain =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_GRAY);
    float[] shares = new float[2];
    Object pixel = null;
    byte[] row = new byte[image.getWidth()];
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        pixel = samples.getDataElements(x, y, pixel);
        grey.getNormalizedComponents(pixel, shares, 0);
        if (shares[0] > 1 && pixel instanceof short[] wide) {
          // The decoder inverts all sixteen bits where white is zero.
          int most = (1 << grey.getComponentSize(0)) - 1;
          shares[0] = (float) (wide[0] & most) / most;
        }
        float opacity = grey.hasAlpha() ? shares[1] : 1;
        row[x] =
            (byte) Math.round(255 * Math.max(0, Math.min(1, shares[0] * opacity + 1 - opacity)));
      }
      plain.getRaster().setDataElements(0, y, image.getWidth(), 1, row);
    }
    return plain;
  }

  private static byte[] jpeg(BufferedImage image) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam quality = writer.getDefaultWriteParam();
    quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    quality.setCompressionQuality(QUALITY);
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), quality);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
