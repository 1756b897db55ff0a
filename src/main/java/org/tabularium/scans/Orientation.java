package org.tabularium.scans;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.SubImageInputStream;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Exif's number for how a camera was held, from 1 to 8. */
final class Orientation {
  private static final int UPRIGHT = 1;
  private static final int PNG_SIGNATURE = 8;

  private Orientation() {}

  static int of(ImageInputStream image, FileType type) {
    try {
      if (type == FileType.JPEG) {
        for (JPEGSegment segment : JPEGSegmentUtil.readSegments(image, JPEG.APP1, "Exif")) {
          InputStream exif = segment.data();
          exif.skipNBytes(1);
          return tagged(new MemoryCacheImageInputStream(exif));
        }
      }
      return type == FileType.TIFF ? tagged(image) : type == FileType.PNG ? ofPng(image) : UPRIGHT;
    } catch (IOException | RuntimeException badMetadata) {
      return UPRIGHT;
    }
  }

  static boolean liesOnItsSide(int orientation) {
    return orientation >= 5 && orientation <= 8;
  }

  /** {@code width} and {@code height} are the upright image's. */
  static AffineTransform righting(int orientation, int width, int height) {
    return switch (orientation) {
      case 2 -> new AffineTransform(-1, 0, 0, 1, width, 0);
      case 3 -> new AffineTransform(-1, 0, 0, -1, width, height);
      case 4 -> new AffineTransform(1, 0, 0, -1, 0, height);
      case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
      case 6 -> new AffineTransform(0, 1, -1, 0, width, 0);
      case 7 -> new AffineTransform(0, -1, -1, 0, width, height);
      case 8 -> new AffineTransform(0, -1, 1, 0, 0, height);
      default -> new AffineTransform();
    };
  }

  /** A chunk is its length, its name, its bytes and a checksum. */
  private static int ofPng(ImageInputStream png) throws IOException {
    png.seek(PNG_SIGNATURE);
    byte[] name = new byte[4];
    while (true) {
      long length = png.readUnsignedInt();
      png.readFully(name);
      switch (new String(name, StandardCharsets.US_ASCII)) {
        case "eXIf" -> {
          return tagged(new SubImageInputStream(png, length));
        }
        case "IEND" -> {
          return UPRIGHT;
        }
        default -> png.seek(png.getStreamPosition() + length + 4);
      }
    }
  }

  private static int tagged(ImageInputStream tags) throws IOException {
    Entry tag = new TIFFReader().read(tags).getEntryById(TIFF.TAG_ORIENTATION);
    return tag != null && tag.getValue() instanceof Number number ? number.intValue() : UPRIGHT;
  }
}
