<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="model/x-md3">
    <comment>Quake 3 model</comment>
    <icon name="md3lab"/>
    <magic><match type="string" offset="0" value="IDP3"/></magic>
    <glob pattern="*.md3"/>
  </mime-type>
  <mime-type type="application/x-pk3">
    <comment>Quake 3 pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.pk3"/>
  </mime-type>
  <mime-type type="application/x-md3lab-rig">
    <comment>md3lab rig</comment>
    <sub-class-of type="text/plain"/>
    <icon name="md3lab"/>
    <magic><match type="string" offset="0" value="md3lab rig "/></magic>
    <glob pattern="*.rig"/>
  </mime-type>
  <mime-type type="application/x-md3lab-recipe">
    <comment>md3lab import recipe</comment>
    <sub-class-of type="text/plain"/>
    <icon name="md3lab"/>
    <magic><match type="string" offset="0" value="md3lab recipe "/></magic>
    <glob pattern="*.recipe"/>
  </mime-type>
</mime-info>
