bridges:
  name: Bridges
  task: Join all the islands!
  title: Bridges
  rules: >-
    Join the islands with straight bridges, across or down. Each island’s number says how many
    bridges end at it. Two islands share at most two bridges, and a bridge never crosses an island
    or another bridge. In the end, you can walk from any island to any other.
  brief: >-
    Join all the islands into one network with single or double bridges, across or down, that never
    cross. Each number counts its island’s bridges.
  tips: >-
    An island’s partners are the nearest islands to its left and right, and above and below it, unless
    another bridge cuts across the way. Start with high numbers, and with islands that have few
    partners. Mark each island that has all its bridges. Every new bridge may block another way, so look
    again on both sides of it.
  promise:
    easy: Counting each island’s bridges is enough.
    medium: You will need to draw a bridge before you know whether it is single or double.
    hard: You will need to keep groups of islands from being cut off.
    expert: Somewhere you must suppose a bridge, and follow it until a rule breaks.
  span: "{start}–{end}"
  has:
    none: "{spans} have no bridge"
    none_one: "{spans} has no bridge"
    not_double: "{spans} each have at most one bridge"
    not_double_one: "{spans} has at most one bridge"
    some: "{spans} each have at least one bridge"
    some_one: "{spans} has at least one bridge"
    one: "{spans} each have one bridge"
    one_one: "{spans} has one bridge"
    two: "{spans} each have two bridges"
    two_one: "{spans} has two bridges"
  suppose: Suppose that {clause}.
  answer: "Bridges on {span}: {number}."
  legend_shaded: The shading shows why.
  legend_shades: The darker island is being counted. A paler one has little or no room left, which limits the count.
  legend_ring: A dotted outline marks what has just been found.
  legend_cross: A cross means no bridge.
  legend_not_double: A small 1 after a less-or-equal sign means at most one bridge.
  legend_some: "The mark on the new bridge means at least one: a second may follow."
  legend_trial: Dashed bridges and fine marks would follow from what is supposed.
  technique:
    one_partner: One partner
    just_enough: Just enough
    one_each_way: One each way
    leftover: Left over
    lonely_pair: Lonely pair
    closed_group: Closed group
    only_exit: Only exit
    reaching_out: Reaching out
  gist:
    one_partner: an island has only one place left to send its bridges
    just_enough: an island needs every bridge that it has room for
  lesson:
    one_partner: >-
      Look across and down from an island. Leave out the ways that a bridge blocks, and the
      partners that can take no more. If only one partner is left, all the missing bridges go there.
    just_enough: >-
      Count the bridges that an island has room for: up to two each way, but no more than the
      partner there still needs. If it needs just that many, draw them all. This is always so for a
      4 in a corner, a 6 on an edge, and an 8.
    one_each_way: >-
      A 3 with two partners, a 5 with three and a 7 with four need all but one of the bridges that
      could reach them. No partner can be left out, so draw one bridge to each. Leave room beside it
      for a second.
    leftover: >-
      Cover one of an island’s partners, and count how many more bridges the others could take. If
      that is too few, at least one bridge goes to the covered partner.
    lonely_pair: >-
      All the islands must be joined. So two 1s never share a bridge, and two 2s never share two:
      they would have none left for the other islands.
    closed_group: >-
      Follow the bridges that are drawn, to see which islands already form a group. If new bridges
      between two islands would finish every island in their group, no bridge could lead out of it.
      Unless that group is the whole puzzle, they must share fewer.
    only_exit: >-
      Every part of the puzzle needs a bridge to the rest. Look for some islands, joined yet or not,
      that bridges and finished islands have fenced in. If just one way still leads out of them,
      it has at least one bridge.
    reaching_out: >-
      Cover one of an island’s partners, and give all its missing bridges to the others. If they fit
      exactly, and leave a finished group that is cut off from the rest, then at least one bridge
      goes to the covered partner.
    trial: >-
      When nothing else works, suppose that two islands share a bridge, or that they do not. Follow
      the steps from there, lightly in pencil. If an island runs short or a group is cut off, the
      opposite is true. If no rule is broken soon, you have proved nothing, so try another.
  step:
    one_partner: "{island} needs {count}, and only one partner can take a bridge."
    one_partner_more: "{island} needs {count} more, and only one partner can take a new bridge."
    just_enough: "{island} needs {count}, and has room for just that many."
    just_enough_more: "{island} needs {count} more, and has room for just that many."
    one_each_way: "{island} needs {count} and has room for {room}, two each way. No way can stay empty."
    one_each_way_more: "{island} needs {count} more and has room for {room}, two on each open way. None of those can stay empty."
    leftover: "{island} needs {count} and has room for {room}. A way with room for two cannot stay empty."
    leftover_more: "{island} needs {count} more and has room for {room}. A way with room for two cannot stay empty."
    lonely_pair: "{islands} are both 2s. Two bridges between them would cut them off from the rest."
    lonely_pair_one: "{islands} are both 1s. A bridge between them would cut them off from the rest."
    closed_group: Two new bridges between {islands} would finish their whole group, and cut it off from the rest.
    closed_group_one: A new bridge between {islands} would finish their whole group, and cut it off from the rest.
    only_exit: The part of the puzzle around {islands} has only one way left to the other islands.
    reaching_out: >-
      With no bridge to {partner}, {islands} would need every bridge that fits on {spans}. That would
      finish a group and cut it off from the rest.
    example: Here is a finished puzzle. All the islands are joined, and {number} bridges end at the {number} in {island}.
  fault:
    short: "{island} cannot reach its total of {number}"
    cut_off: "{islands} are cut off from the other islands"
    cut_off_one: "{islands} is cut off from the other islands"
    group_cut_off: the group around {islands} is cut off from the other islands
