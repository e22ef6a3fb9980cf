<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.inkling.Inkling</id>
  <name>Inkling</name>
  <summary>Draw half a picture, and watch the rest appear</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Inkling is a drawing tool for a grid of 16 by 16 cells. As you draw, a small transformer suggests
      the rest, and one key accepts it. It can tidy a wobbly drawing into a clean icon, and learn your own
      shapes. Drawings export as pictures, text, or code for LED matrices and small displays.
    </p>
    <p>
      The network runs on the CPU, on a simulator of a systolic TPU, or on that TPU in an FPGA, and the
      window shows what each costs. A workbench steps the TPU clock by clock, and runs programs of your own.
    </p>
  </description>
  <launchable type="desktop-id">inkling.desktop</launchable>
  <provides>
    <binary>inkling</binary>
    <binary>inkling-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>tablet</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
