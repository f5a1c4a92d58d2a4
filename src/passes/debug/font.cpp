#include "passes/debug/font.hpp"

#include <string_view>

namespace rushlight::passes {
namespace {

constexpr std::string_view characters = "0123456789.+/^abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t glyphs_in_row = 14;
constexpr std::string_view sheet =
    " ###    #    ###  ####     #  #####   ##  #####  ###   ###                  #  ##   "
    "#   #  ##   #   #     #   ##  #      #        # #   # #   #         #       # #  #  "
    "#  ##   #       #     #  # #  ####  #        #  #   # #   #         #      #    #   "
    "# # #   #      #   ###  #  #      # ####    #    ###   ####       #####   #    #    "
    "##  #   #     #       # #####     # #   #  #    #   #     #         #    #    ####  "
    "#   #   #    #        #    #  #   # #   #  #    #   #    #   ##     #   #           "
    " ###   ###  ##### ####     #   ###   ###   #     ###   ##    ##         #           "
    "                                                                                    "
    "                                                                                    "
    "      #               #         ###       #       #      #  #      ##               "
    "      #               #        #          #                 #       #               "
    " ###  ####   ####  ####  ###  ####   #### ####   ##     ##  #  #    #   ## #  ####  "
    "    # #   # #     #   # #   #  #    #   # #   #   #      #  # #     #   # # # #   # "
    " #### #   # #     #   # #####  #    #   # #   #   #      #  ##      #   # # # #   # "
    "#   # #   # #     #   # #      #    #   # #   #   #      #  # #     #   # # # #   # "
    " #### ####   ####  ####  ####  #     #### #   #  ###     #  #  #   ###  # # # #   # "
    "                                        #                #                          "
    "                                     ###              ###                           "
    "                               #                                                    "
    "                               #                                                    "
    " ###  ####   #### # ###  #### ####  #   # #   # #   # #   # #   # #####             "
    "#   # #   # #   # ##    #      #    #   # #   # #   #  # #  #   #    #              "
    "#   # #   # #   # #      ###   #    #   # #   # # # #   #   #   #   #               "
    "#   # #   # #   # #         #  #    #   #  # #  # # #  # #  #   #  #                "
    " ###  ####   #### #     ####    ###  ####   #    # #  #   #  #### #####             "
    "      #         #                                               #                   "
    "      #         #                                            ###                    ";

}  // namespace

bool is_inked(char character, uvec2 pixel) {
  const std::size_t index = characters.find(character);
  if (index == std::string_view::npos) return false;
  const uvec2 place = uvec2(index % glyphs_in_row, index / glyphs_in_row) * glyph_size + pixel;
  return sheet[place.y * glyphs_in_row * glyph_size.x + place.x] == '#';
}

}  // namespace rushlight::passes
