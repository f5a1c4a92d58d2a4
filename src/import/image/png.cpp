// libpng's simplified interface always applies gamma, which would bend normal and roughness maps.

#include <png.h>

#include "import/image/codecs.hpp"

namespace rushlight::import {

namespace {

// In the header, after the size.
constexpr std::size_t bit_depth_offset = 24;
constexpr std::size_t colour_type_offset = 25;

enum class Layout : std::uint8_t { rgba8, grey16, rgb16 };

class PngReader {
 public:
  explicit PngReader(Bytes encoded) : rest_(encoded) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void read(Layout layout, uint row_count, std::span<std::uint8_t> rows) {
    if (!info_) throw std::bad_alloc();
    // libpng reports an error by jumping back here, so nothing that `read_rows` calls may need a destructor.
    if (setjmp(png_jmpbuf(png_)) != 0) fail("is a damaged PNG: {}", cause_);
    read_rows(layout, row_count, rows);
  }

 private:
  void read_rows(Layout layout, uint row_count, std::span<std::uint8_t> rows) {
    png_set_read_fn(png_, this, take_bytes);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Skips profiles and text, but not tRNS.
    png_read_info(png_, info_);
    png_set_expand(png_);
    if (layout == Layout::rgba8) {
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    } else {
      png_set_expand_16(png_);
      png_set_strip_alpha(png_);
    }
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);

    const std::size_t row_bytes = rows.size() / row_count;
    if (png_get_rowbytes(png_, info_) != row_bytes) png_error(png_, "its rows have the wrong length");
    for (int pass = 0; pass < passes; ++pass) {
      for (uint row = 0; row < row_count; ++row) {
        png_read_row(png_, &rows[row * row_bytes], nullptr);
      }
    }
  }

  static void take_bytes(png_structp png, png_bytep target, std::size_t count) {
    Bytes& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is truncated");
    std::memcpy(target, rest.data(), count);
    rest = rest.subspan(count);
  }

  static void on_error(png_structp png, png_const_charp cause) {
    static_cast<PngReader*>(png_get_error_ptr(png))->cause_ = cause;
    png_longjmp(png, 1);
  }

  static void ignore_warning(png_structp /*png*/, png_const_charp /*warning*/) {}

  Bytes rest_;
  std::string cause_;
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, ignore_warning);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

uvec2 png_size(Bytes encoded) {
  if (encoded.size() <= colour_type_offset || as_text(encoded.subspan(12, 4)) != "IHDR")
    fail("is a damaged PNG: it has no header");
  return {std::byteswap(load<uint>(&encoded[16])), std::byteswap(load<uint>(&encoded[20]))};
}

void decode_png(Bytes encoded, scene::Image& image) {
  PngReader(encoded).read(Layout::rgba8, image.size.y, image.rgba);
}

uint png_bit_depth(Bytes encoded) {
  return std::to_integer<uint>(encoded[bit_depth_offset]);
}

std::vector<float> decode_png_red(Bytes encoded) {
  const uvec2 size = png_size(encoded);
  const bool has_colour = (std::to_integer<int>(encoded[colour_type_offset]) & PNG_COLOR_MASK_COLOR) != 0;
  const std::size_t pixel_bytes = has_colour ? 6 : 2;
  std::vector<float> values(std::size_t{size.x} * size.y);
  std::vector<std::uint8_t> rows(values.size() * pixel_bytes);
  PngReader(encoded).read(has_colour ? Layout::rgb16 : Layout::grey16, size.y, rows);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = static_cast<float>(rows[i * pixel_bytes] << 8 | rows[i * pixel_bytes + 1]) / 65535;
  }
  return values;
}

}  // namespace rushlight::import
